#include "core/games/game_type.h"

#include "core/games/play.h"
#include "core/games/rules.h"

#include <algorithm>

namespace parlour {
Match GameType::newMatch(std::string setup) const {
    return {"", id, std::move(setup), {}};
}

bool GameType::canHoldRecord(const Match& match, const Seat& seat) const {
    return seat.score > 0 && !skillOf(seat.playerId) && !seat.helped &&
           rulesOf(*this).countsForRecord(match.setup);
}

bool GameType::isFinished(const Match& match) const {
    if (match.seats.size() < minSeats)
        return false;
    const std::size_t moves = rulesOf(*this).movesEach(match.setup);
    if (moves == 0)
        return !Play(*this, match).turn();
    return std::ranges::all_of(match.seats, [&](const Seat& seat) { return seat.moves.size() == moves; });
}

Message GameType::summarise(const Match& match) const {
    if (const std::optional<Message> own = rulesOf(*this).line(match))
        return *own;
    std::vector<Message> players;
    for (const Seat& seat : match.seats) {
        const Message pattern = seat.outcome == Outcome::None ? message("Games", "%1 with %2")
                                                              : message("Games", "%1 with %2 (%3)");
        players.push_back(pattern.arg(seat.name.display())
                              .arg(rulesOf(*this).scoreText(seat.score))
                              .arg(outcomeText(seat.outcome)));
    }
    return message("Games", "%1: %2").arg(title).arg(Message::join(std::move(players), "; "));
}

Message GameType::resultByScore(const Match& match) const {
    std::vector<Message> leaders;
    std::int64_t score = 0;
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
        if (match.seats[seat].outcome != Outcome::Loss) {
            leaders.push_back(match.nameOf(seat));
            score = match.seats[seat].score;
        }
    }
    const Message pattern = match.seats.size() == 1 ? message("Games", "%1 finishes with %2.")
                            : leaders.size() == 1   ? message("Games", "%1 wins with %2!")
                                                    : message("Games", "It is a tie at %2: %1.");
    return pattern.arg(Message::join(std::move(leaders), ", ")).arg(rulesOf(*this).scoreText(score));
}

std::string_view keyOfSetup(std::string_view setup) {
    return setup.substr(0, setup.find(' '));
}

const GameType& gameType(std::string_view id) {
    for (const GameType* type : allGames()) {
        if (type->id == id)
            return *type;
    }
    std::vector<Message> ids;
    for (const GameType* type : allGames())
        ids.push_back(Message::verbatim(type->id));
    throw Error(
        message("Games", "There is no game “%1”. The games are %2.").arg(id).arg(Message::join(ids, ", ")));
}

} // namespace parlour
