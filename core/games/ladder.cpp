#include "core/games/ladder.h"

#include <algorithm>

namespace parlour {
namespace {

/// The rung above the highest that has been beaten.
auto rungAbove(const GameType& type, const std::set<Skill>& beaten) {
    return std::find_if(type.computers.rbegin(), type.computers.rend(),
                        [&](const ComputerPlayer& computer) { return beaten.contains(computer.skill); })
        .base();
}

} // namespace

std::optional<Skill> nextOnLadder(const GameType& type, const std::set<Skill>& beaten) {
    const auto next = rungAbove(type, beaten);
    return next == type.computers.end() ? std::nullopt : std::optional(next->skill);
}

std::set<Skill> computersBeatenIn(const Match& match) {
    const bool isWon = std::ranges::any_of(match.seats, [](const Seat& seat) {
        return seat.outcome == Outcome::Win && !seat.helped && !skillOf(seat.playerId);
    });
    std::set<Skill> beaten;
    for (const Seat& seat : match.seats) {
        if (const std::optional<Skill> skill = skillOf(seat.playerId); skill && isWon)
            beaten.insert(*skill);
    }
    return beaten;
}

std::optional<Message> describeClimb(const GameType& type, const Match& match) {
    const auto next = rungAbove(type, computersBeatenIn(match));
    if (next == type.computers.begin())
        return std::nullopt;
    const Message beaten = computerName(std::prev(next)->skill).display();
    if (next == type.computers.end())
        return message("Games", "You have beaten %1, the top of the ladder!").arg(beaten);
    return message("Games", "You have beaten %1 without help!").arg(beaten);
}

} // namespace parlour
