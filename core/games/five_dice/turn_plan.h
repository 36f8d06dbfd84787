#pragma once

#include "core/games/five_dice/five_dice.h"
#include "core/games/five_dice/keep_values.h"

namespace parlour::five_dice {

/// The best way through one turn, given what the card after it is worth.
class TurnPlan {
public:
    /// What a card is worth, beyond the points that it has already.
    using Outlook = std::function<double(const Prospect&)>;

    /// For a @p card with an open box.
    TurnPlan(const Prospect& card, const Outlook& outlook);

    /// What it is for.
    [[nodiscard]] const Prospect& card() const { return m_card; }
    /// The mean worth of five @p dice, or of fewer that are kept for the next of the @p rollsLeft.
    [[nodiscard]] double value(DiceSet dice, int rollsLeft) const;
    /// What to do with a @p roll of five. Of equal choices, a box comes before a keep.
    [[nodiscard]] int bestMove(DiceSet roll, int rollsLeft) const;

private:
    [[nodiscard]] double worth(DiceSet roll, Box box) const;

    static constexpr int mostPoints = 50;

    Prospect m_card;
    std::array<std::array<double, mostPoints + 1>, boxCount>
        m_worth{}; // of each number of points in each box
    std::array<BySet<double>, rollsInTurn>
        m_values{}; // by rolls left, with a keep's as sumOverFalls() leaves it
};

} // namespace parlour::five_dice
