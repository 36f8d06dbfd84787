#include "core/games/five_dice/turn_plan.h"

#include "core/games/five_dice/solver.h"

#include <cmath>
#include <limits>
#include <utility>

namespace parlour::five_dice {

TurnPlan::TurnPlan(const Prospect& card, const Outlook& outlook)
    : TurnPlan(Steps(card), [&](const Step& step) { return step.gain + outlook(step.next); }) {}

TurnPlan::TurnPlan(Steps steps, const Aim& aim) : m_steps(std::move(steps)) {
    for (const Step& step : m_steps.all())
        m_worths.push_back(aim(step));
    BySet<double> sums{};
    for (int roll = keepCount; roll < setCount; ++roll) {
        sums[roll] = std::numeric_limits<double>::lowest();
        for (const std::uint8_t step : m_steps.numbersOf(DiceSet(roll)))
            sums[roll] = std::max(sums[roll], m_worths[step]);
    }
    for (std::size_t left = 0; left < m_values.size(); ++left) {
        if (left > 0)
            chooseKeeps(neighbours(), sums);
        sumOverFalls(neighbours(), sums);
        for (int size = 0; size <= diceCount; ++size) {
            const double ways = waysToFall(diceCount - size);
            for (int set = firstOfSize(size), end = firstOfSize(size + 1); set < end; ++set)
                m_values[left][set] = sums[set] / ways;
        }
    }
}

double TurnPlan::value(DiceSet dice, int rollsLeft) const {
    return m_values.at(dice.number() < keepCount ? rollsLeft - 1 : rollsLeft)[dice.number()];
}

TurnPlan::Choice TurnPlan::choose(DiceSet roll, int rollsLeft) const {
    constexpr double rounding = 4e-12;
    const double best = value(roll, rollsLeft);
    const double enough = best - rounding * std::max(std::abs(best), 1.0);
    for (const std::uint8_t step : m_steps.numbersOf(roll)) {
        if (m_worths[step] >= enough)
            return {false, step};
    }
    const BySet<double>& ofKeep = m_values.at(rollsLeft - 1);
    const auto keep =
        std::ranges::find_if(roll.keeps(), [&](DiceSet each) { return ofKeep[each.number()] >= enough; });
    return {true, static_cast<std::size_t>(keep->number())};
}

int TurnPlan::bestMove(DiceSet roll, int rollsLeft) const {
    const Choice choice = choose(roll, rollsLeft);
    return choice.isKeep ? moveOf(DiceSet(static_cast<int>(choice.number)))
                         : moveOf(steps()[choice.number].box);
}

std::vector<double> TurnPlan::outcomes(DiceSet dice, int rollsLeft) const {
    const Neighbours& sets = neighbours();
    std::vector<double> chances(steps().size());
    BySet<double> reached{};
    reached[dice.number()] = 1;
    for (int left = dice.number() < keepCount ? rollsLeft - 1 : rollsLeft; left >= 0; --left) {
        for (int keep = 0; keep < keepCount; ++keep) { // the dice fall one at a time
            const double share = std::exchange(reached[keep], 0) / faceCount;
            for (int face = 0; face < faceCount; ++face)
                reached[sets.larger[keep][face]] += share;
        }
        for (int roll = keepCount; roll < setCount; ++roll) {
            const Choice choice = choose(DiceSet(roll), left);
            (choice.isKeep ? reached[choice.number] : chances[choice.number]) +=
                std::exchange(reached[roll], 0);
        }
    }
    return chances;
}

TurnPlan planForMean(const Means& means, const Prospect& card) {
    return {card, [&](const Prospect& next) { return means.at(next); }};
}

} // namespace parlour::five_dice
