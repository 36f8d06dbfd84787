#include "core/coach/advice.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

constexpr int mostDecimals = 3;

/// The fewest decimals with which two values look different.
int decimalsToTell(const Coach::Scale& scale, double one, double other) {
    int decimals = scale.decimals;
    const auto shown = [&](double value) { return Message::number(value * scale.factor, decimals).render(); };
    while (std::abs(one - other) >= scale.rounding && decimals < mostDecimals && shown(one) == shown(other))
        ++decimals;
    return decimals;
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

double costOf(const Coach& coach, const std::vector<RankedAction>& ranking, int action) {
    const auto place = std::ranges::find(ranking, action, &RankedAction::action) - ranking.begin();
    const double cost = ranking.front().value - ranking.at(place).value;
    return cost < coach.scale().rounding ? 0 : cost;
}

Message amountText(const Coach& coach, double value) {
    const Coach::Scale scale = coach.scale();
    return scale.amount.arg(Message::number(value * scale.factor, decimalsToTell(scale, value, 0)));
}

int decimalsOf(const Coach& coach, const std::vector<RankedAction>& ranking) {
    return decimalsToTell(coach.scale(), ranking.front().value, ranking[ranking.size() > 1 ? 1 : 0].value);
}

Message describeRanking(const Coach& coach, const std::vector<RankedAction>& ranking) {
    const Coach::Scale scale = coach.scale();
    const int decimals = decimalsOf(coach, ranking);
    std::vector<Message> parts;
    for (const RankedAction& each : std::span(ranking).first(std::min<std::size_t>(2, ranking.size())))
        parts.push_back(message("Coach", "%1: %2.")
                            .arg(coach.nameOf(each.action))
                            .arg(scale.amount.arg(Message::number(each.value * scale.factor, decimals))));
    return Message::join(std::move(parts), ranking.size() > 2 ? "\n" : " "); // many choices have long names
}

std::vector<int> shortlist(const Position& position, const std::vector<RankedAction>& ranking, int chosen) {
    std::vector<int> few{chosen};
    for (const RankedAction& each : ranking) {
        if (each.action != chosen && few.size() < fewActions)
            few.push_back(each.action);
    }
    std::vector<int> actions = position.turn().value().actions();
    std::erase_if(actions, [&](int action) { return std::ranges::count(few, action) == 0; });
    return actions;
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
