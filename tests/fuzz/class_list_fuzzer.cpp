// Any bytes are either refused, or read as pupils who are all known when the list is read again.

#include "core/exchange/player_import.h"

using namespace parlour;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ClassList list;
    try {
        list = readClassList(std::string(data, data + size));
    } catch (const Error&) {
        return 0;
    }
    std::vector<Player> roster;
    for (const PlannedRow& row : planPlayers(list, {})) {
        if (row.status == PlannedRow::Status::New)
            roster.emplace_back(row.player.getName().checked(), row.player.getGamerTag());
    }
    for (const PlannedRow& row : planPlayers(list, roster)) {
        if (row.status == PlannedRow::Status::New)
            std::abort();
    }
    return 0;
}
