#include "core/games/game_type.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace parlour {
namespace {

std::vector<Message> describe(const Match& match) {
    std::vector<Message> lines{message("Games", "This game comes from a newer version of Parlour."),
                               Message::verbatim(match.setup)};
    for (const Seat& seat : match.seats)
        lines.push_back(message("Games", "%1: %2").arg(seat.name.display()).arg(seat.unreadMoves));
    return lines;
}

} // namespace

const GameType& storedGameType(const std::string& id) {
    if (const auto known = std::ranges::find(allGames(), id, &GameType::id); known != allGames().end())
        return **known;
    static std::mutex guard;
    static std::map<std::string, GameType> standIns;
    const std::scoped_lock lock(guard);
    GameType& standIn = standIns[id];
    if (standIn.isKnown) {
        standIn.id = id;
        standIn.title = Message::verbatim(id);
        standIn.describe = describe;
        standIn.scoreText = [](std::int64_t score) { return Message::verbatim(std::to_string(score)); };
        standIn.experiments = [](const std::string&) { return std::vector<Experiment>(); };
        standIn.countsForRecord = [](const std::string&) { return false; };
        standIn.isKnown = false;
    }
    return standIn;
}

} // namespace parlour
