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

double meanAfter(const Position& position, int action, const std::function<double(const Position&)>& value) {
    if (action != leaveToChance)
        return value(*position.after(action));
    double sum = 0;
    double weights = 0;
    const Turn turn = position.turn().value();
    for (const Chance& chance : turn.chances) {
        sum += chance.weight * value(*position.after(chance.move));
        weights += chance.weight;
    }
    return sum / weights;
}

constexpr double certainty = 1e-12; // what a sum of exact chances may be off by

std::int64_t inHundred(double chance) {
    return std::lround(100 * chance);
}

bool isNearlyNever(double chance) {
    return chance > certainty && inHundred(chance) == 0;
}

bool isNearlyAlways(double chance) {
    return chance < 1 - certainty && inHundred(chance) == 100;
}

} // namespace

double valueOfAction(const Coach& coach, const Position& position, int action, std::size_t seat) {
    return meanAfter(position, action, [&](const Position& after) { return coach.value(after, seat); });
}

std::vector<RankedAction> rankActions(const Coach& coach, const Position& position) {
    const Turn turn = position.turn().value();
    std::vector<RankedAction> ranking;
    for (const int action : turn.actions())
        ranking.push_back({action, valueOfAction(coach, position, action, turn.seat)});
    std::ranges::stable_sort(ranking, std::greater(), &RankedAction::value);
    return ranking;
}

std::vector<RankedAction> rankWithoutDetours(const Coach& coach, const Position& position) {
    std::vector<RankedAction> ranking = rankActions(coach, position);
    const double enough = ranking.front().value - coach.scale().rounding;
    std::stable_partition(ranking.begin(), ranking.end(), [&](const RankedAction& each) {
        return each.value > enough && each.action != leaveToChance &&
               !position.after(each.action)->turn().value_or(Turn()).isMidMove;
    });
    return ranking;
}

std::vector<RankedAction> rankToWin(const Coach& coach, const WinChances& ending, const Position& position) {
    const std::size_t mover = position.turn().value().seat;
    std::vector<RankedAction> ranking = rankWithoutDetours(coach, position);
    for (RankedAction& each : ranking)
        each.value =
            meanAfter(position, each.action, [&](const Position& after) { return ending.at(after)[mover]; });
    const double enough = std::ranges::max(ranking, {}, &RankedAction::value).value - winningScale().rounding;
    std::ranges::stable_sort(ranking, std::greater(),
                             [&](const RankedAction& each) { return std::min(each.value, enough); });
    return ranking;
}

Coach::Scale winningScale() {
    return {.name = message("Pig", "%1’s chance of winning"),
            .amount = message("Pig", "%1 in 100"),
            .factor = 100,
            .isChance = true,
            .costly = 0.02,
            .rounding = 1e-6};
}

double costOf(const Coach& coach, const std::vector<RankedAction>& ranking, int action) {
    return costOf(coach.scale(), ranking, action);
}

double costOf(const Coach::Scale& scale, const std::vector<RankedAction>& ranking, int action) {
    const auto place = std::ranges::find(ranking, action, &RankedAction::action) - ranking.begin();
    const double cost = std::ranges::max(ranking, {}, &RankedAction::value).value - ranking.at(place).value;
    return cost < scale.rounding ? 0 : cost;
}

Message gamesInHundred(double chance) {
    return isNearlyNever(chance)    ? message("Coach", "less than 1 game in 100")
           : isNearlyAlways(chance) ? message("Coach", "more than 99 games in 100")
                                    : message("Coach", "%n game(s) in 100", nullptr, inHundred(chance));
}

Message timesInHundred(double chance) {
    return isNearlyNever(chance)    ? message("Coach", "less than 1 time in 100")
           : isNearlyAlways(chance) ? message("Coach", "more than 99 times in 100")
                                    : message("Coach", "%n time(s) in 100", nullptr, inHundred(chance));
}

Message countText(const Coach::Scale& scale, double value) {
    return scale.isChance ? gamesInHundred(value) : amountText(scale, value, 0);
}

Message amountText(const Coach& coach, double value) {
    return amountText(coach.scale(), value, 0);
}

Message amountText(const Coach::Scale& scale, double value, int decimals) {
    const int enough = std::max(
        {decimals, decimalsToTell(scale, value, 0), scale.isChance ? decimalsToTell(scale, value, 1) : 0});
    return scale.amount.arg(Message::number(value * scale.factor, enough));
}

int decimalsOf(const Coach& coach, const std::vector<RankedAction>& ranking) {
    return decimalsOf(coach.scale(), ranking);
}

int decimalsOf(const Coach::Scale& scale, const std::vector<RankedAction>& ranking) {
    return decimalsToTell(scale, ranking.front().value, ranking[ranking.size() > 1 ? 1 : 0].value);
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

std::optional<int> computerAction(const GameType& type, const Play& play, const Coach* coach, Random& random,
                                  const WinChances* ending) {
    const std::optional<Skill> skill =
        play.turn() ? skillOf(play.match().seats.at(play.turn()->seat).playerId) : std::nullopt;
    if (!skill)
        return std::nullopt;
    if (const std::vector<int> actions = play.turn()->actions(); actions.size() == 1)
        return actions.front();
    if (const auto computer = std::ranges::find(type.computers, *skill, &ComputerPlayer::skill);
        computer != type.computers.end() && computer->act)
        return computer->act(play.position(), random);
    if (!coach)
        return std::nullopt;
    const Position& position = play.position();
    if (coach->stageOf(position) != Coach::Stage::Ending)
        return rankActions(*coach, position).front().action;
    return rankToWin(*coach, ending ? *ending : *coach->solveChances(position, {}), position).front().action;
}

} // namespace parlour
