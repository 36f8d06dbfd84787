#include "core/coach/advice.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

constexpr int mostDecimals = 3;

/// The fewest decimals with which two amounts look different.
int decimalsToTell(double one, double other) {
    int decimals = 0;
    while (decimals < mostDecimals &&
           Message::number(one, decimals).render() == Message::number(other, decimals).render())
        ++decimals;
    return one == other ? 0 : decimals;
}

} // namespace

double valueOfAction(const Coach& coach, const Position& position, int action, std::size_t seat) {
    if (action != leaveToChance)
        return coach.value(*position.after(action), seat);
    double sum = 0;
    double weights = 0;
    const Turn turn = position.turn().value();
    for (const Chance& chance : turn.chances) {
        sum += chance.weight * coach.value(*position.after(chance.move), seat);
        weights += chance.weight;
    }
    return sum / weights;
}

std::vector<RankedAction> rankActions(const Coach& coach, const Position& position) {
    const Turn turn = position.turn().value();
    std::vector<RankedAction> ranking;
    for (const int action : turn.actions())
        ranking.push_back({action, valueOfAction(coach, position, action, turn.seat)});
    std::ranges::stable_sort(ranking, std::greater(), &RankedAction::value);
    return ranking;
}

double costOf(const std::vector<RankedAction>& ranking, int action) {
    return ranking.front().value -
           ranking.at(std::ranges::find(ranking, action, &RankedAction::action) - ranking.begin()).value;
}

Message amountText(const Coach& coach, double value) {
    const double amount = value * coach.scale().factor;
    return coach.scale().amount.arg(Message::number(amount, decimalsToTell(amount, 0)));
}

Message describeRanking(const Coach& coach, const std::vector<RankedAction>& ranking) {
    const Coach::Scale scale = coach.scale();
    const int decimals =
        ranking.size() < 2 ? 0
                           : decimalsToTell(ranking[0].value * scale.factor, ranking[1].value * scale.factor);
    std::vector<Message> parts;
    parts.reserve(ranking.size());
    for (const RankedAction& each : ranking)
        parts.push_back(message("Coach", "%1: %2.")
                            .arg(coach.nameOf(each.action))
                            .arg(scale.amount.arg(Message::number(each.value * scale.factor, decimals))));
    return Message::join(std::move(parts), " ");
}

std::optional<int> computerAction(const GameType& type, const Play& play, const Coach* coach,
                                  Random& random) {
    const std::optional<Skill> skill =
        play.turn() ? skillOf(play.match().seats.at(play.turn()->seat).playerId) : std::nullopt;
    if (!skill)
        return std::nullopt;
    if (const std::vector<int> actions = play.turn()->actions(); actions.size() == 1)
        return actions.front();
    if (const auto computer = std::ranges::find(type.computers, *skill, &ComputerPlayer::skill);
        computer != type.computers.end() && computer->act)
        return computer->act(play.position(), random);
    return coach ? std::optional(rankActions(*coach, play.position()).front().action) : std::nullopt;
}

} // namespace parlour
