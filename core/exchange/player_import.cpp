#include "core/exchange/player_import.h"

#include "core/exchange/pupil_matching.h"
#include "core/exchange/pupil_rows.h"
#include "core/storage/class_store.h"
#include "core/storage/database.h"
#include "core/storage/player_store.h"

#include <algorithm>
#include <map>
#include <set>

namespace parlour {

using Status = PlannedRow::Status;

std::vector<PlannedRow> planPlayers(const ClassList& list, const std::vector<Player>& roster) {
    std::vector<PlannedRow> plan = readPupils(list);
    matchPupils(plan, roster, list.identities);
    return plan;
}

std::vector<PlannedRow> importPlayers(Database& database, const ClassList& list) {
    std::vector<PlannedRow> plan;
    database.write([&] {
        PlayerStore players(database);
        plan = planPlayers(list, players.all());
        std::map<std::string, std::set<std::string>> knownByClass;
        for (const PlannedRow& row : plan) {
            if (row.status == Status::New)
                players.add(row.player);
            if (row.status != Status::Known)
                continue;
            players.adopt(row.player.getId());
            knownByClass[row.player.getClassName()].insert(row.player.getId());
            if (!row.player.getGamerTag().empty())
                players.update(row.player);
        }
        for (const auto& [name, ids] : knownByClass)
            ClassStore(database).move(ids, name);
    });
    return plan;
}

std::optional<Message> describeRepeats(const std::vector<PlannedRow>& plan) {
    constexpr std::size_t mostNamed = 8;
    std::set<std::string> seen;
    std::vector<Message> names;
    for (const PlannedRow& row : plan) {
        if (!row.repeats.isErased() && seen.insert(row.repeats.key()).second && seen.size() <= mostNamed + 1)
            names.push_back(seen.size() > mostNamed ? Message::verbatim("…") : row.repeats.display());
    }
    if (names.empty())
        return std::nullopt;
    return message("Import", "In the list more than once: %1.").arg(Message::join(std::move(names), ", "));
}

Message summarise(const std::vector<PlannedRow>& plan) {
    const auto count = [&](Status status) {
        return std::count_if(plan.begin(), plan.end(),
                             [status](const PlannedRow& row) { return row.status == status; });
    };
    return message("Import", "Players: %1 new, %2 known. Rows skipped: %3.")
        .arg(count(Status::New))
        .arg(count(Status::Known))
        .arg(count(Status::Skipped) + count(Status::Refused));
}

} // namespace parlour
