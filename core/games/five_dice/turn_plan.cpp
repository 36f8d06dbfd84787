#include "core/games/five_dice/turn_plan.h"

#include <limits>

namespace parlour::five_dice {

TurnPlan::TurnPlan(const Prospect& card, const Outlook& outlook) : m_card(card) {
    std::fill(m_values[0].begin(), m_values[0].end(), std::numeric_limits<double>::lowest());
    for (const Box box : allBoxes) {
        std::bitset<mostPoints + 1> isKnown;
        for (int number = keepCount; card.isOpen(box) && number < setCount; ++number) {
            const DiceSet roll(number);
            const int points = card.pointsFor(roll, box);
            if (!isKnown[points]) {
                const Prospect next = card.after(box, points);
                m_worth[box][points] = points + card.bonusOnTheWayTo(next) + outlook(next);
                isKnown.set(points);
            }
            m_values[0][number] = std::max(m_values[0][number], m_worth[box][points]);
        }
    }
    for (int number = keepCount; number < setCount; ++number)
        m_values[0][number] += card.extraFor(DiceSet(number));
    for (std::size_t left = 0; left < m_values.size(); ++left) {
        if (left > 0)
            chooseKeeps(neighbours(), m_values[left] = m_values[left - 1]);
        sumOverFalls(neighbours(), m_values[left]);
    }
}

double TurnPlan::value(DiceSet dice, int rollsLeft) const {
    const int inTheAir = diceCount - dice.size();
    return m_values.at(inTheAir > 0 ? rollsLeft - 1 : rollsLeft)[dice.number()] / waysToFall(inTheAir);
}

double TurnPlan::worth(DiceSet roll, Box box) const {
    return m_worth[box][m_card.pointsFor(roll, box)] + m_card.extraFor(roll);
}

int TurnPlan::bestMove(DiceSet roll, int rollsLeft) const {
    int best = 0;
    double highest = std::numeric_limits<double>::lowest();
    const auto consider = [&](int move, double value) {
        constexpr double rounding = 1e-9;
        if (value > highest + rounding) {
            best = move;
            highest = value;
        }
    };
    for (const Box box : allBoxes) {
        if (m_card.isOpen(box))
            consider(moveOf(box), worth(roll, box));
    }
    if (rollsLeft > 0) {
        for (const DiceSet keep : roll.keeps())
            consider(moveOf(keep), value(keep, rollsLeft));
    }
    return best;
}

} // namespace parlour::five_dice
