#include "core/games/match.h"

#include "core/text/error.h"

#include <algorithm>

namespace parlour {

std::string_view outcomeId(Outcome outcome) {
    constexpr std::array<std::string_view, 4> ids{"", "win", "tie", "loss"};
    return ids.at(static_cast<std::size_t>(outcome));
}

Message outcomeText(Outcome outcome) {
    const std::array texts{Message(), message("Games", "Win"), message("Games", "Tie"),
                           message("Games", "Loss")};
    return texts.at(static_cast<std::size_t>(outcome));
}

void Match::seat(const std::string& playerId, const Name& name) {
    if (std::any_of(seats.begin(), seats.end(),
                    [&](const Seat& taken) { return taken.playerId == playerId; }))
        throw Error(
            message("Games", "%1 cannot sit in two seats. Choose different players.").arg(name.display()));
    seats.push_back({playerId, name, {}});
}

std::size_t Match::moveCount() const {
    std::size_t count = 0;
    for (const Seat& each : seats)
        count += each.moves.size();
    return count;
}

Message Match::nameOf(std::size_t index) const {
    const Name& name = seats.at(index).name;
    if (std::ranges::count(seats, name.getFirstName(),
                           [](const Seat& each) { return each.name.getFirstName(); }) == 1)
        return name.displayFirst();
    if (std::ranges::count(seats, name, &Seat::name) == 1)
        return name.display();
    return message("Games", "%1 (%2)").arg(name.display()).arg(static_cast<std::int64_t>(index + 1));
}

bool Match::wasHelped() const {
    return std::ranges::any_of(seats, &Seat::helped);
}

void Match::describeHelp(std::vector<Message>& lines) const {
    for (std::size_t index = 0; index < seats.size(); ++index) {
        if (seats[index].helped)
            lines.push_back(message("Coach", "%1 had the coach’s help.").arg(nameOf(index)));
    }
}

void Match::rankByScore() {
    if (seats.size() < 2)
        return;
    const auto byScore = [](const Seat& left, const Seat& right) { return left.score < right.score; };
    const std::int64_t best = std::max_element(seats.begin(), seats.end(), byScore)->score;
    const auto leaders =
        std::count_if(seats.begin(), seats.end(), [&](const Seat& each) { return each.score == best; });
    for (Seat& each : seats)
        each.outcome = each.score < best ? Outcome::Loss : leaders > 1 ? Outcome::Tie : Outcome::Win;
}

} // namespace parlour
