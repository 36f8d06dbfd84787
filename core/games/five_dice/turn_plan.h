#pragma once

#include "core/games/five_dice/keep_values.h"
#include "core/games/five_dice/steps.h"

namespace parlour::five_dice {

class Means;

/// The best way through one turn, given what each way of ending it is worth.
class TurnPlan {
public:
    /// What a card is worth, beyond the points that it has already.
    using Outlook = std::function<double(const Prospect&)>;
    /// What it is worth to end the turn in that way.
    using Aim = std::function<double(const Step&)>;

    /// Plays a @p card with an open box for points: those of this turn, and the @p outlook after it.
    TurnPlan(const Prospect& card, const Outlook& outlook);
    /// Plays such a card for any @p aim, which is asked once about each of steps(), in their order.
    static TurnPlan aimingAt(const Prospect& card, const Aim& aim) { return {Steps(card), aim}; }

    /// What it is for.
    [[nodiscard]] const Prospect& card() const { return m_steps.card(); }
    /// The ways in which the turn can end.
    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps.all(); }
    /// Those of them that one @p roll can take, by their numbers.
    [[nodiscard]] std::span<const std::uint8_t> stepsOf(DiceSet roll) const {
        return m_steps.numbersOf(roll);
    }
    /// What each step is worth.
    [[nodiscard]] const std::vector<double>& worths() const { return m_worths; }

    /// The mean worth of five @p dice, or of fewer that are kept for the next of the @p rollsLeft.
    [[nodiscard]] double value(DiceSet dice, int rollsLeft) const;
    /// What to do with a @p roll of five. Of equal choices, a box comes before a keep.
    [[nodiscard]] int bestMove(DiceSet roll, int rollsLeft) const;
    /// The chance of each of steps(), if the plan is followed from those @p dice, as value() takes them.
    [[nodiscard]] std::vector<double> outcomes(DiceSet dice = DiceSet(), int rollsLeft = rollsInTurn) const;

private:
    struct Choice {
        bool isKeep = false;
        std::size_t number = 0; // of the DiceSet, or else of the Step
    };

    TurnPlan(Steps steps, const Aim& aim);

    [[nodiscard]] Choice choose(DiceSet roll, int rollsLeft) const;

    Steps m_steps;
    std::vector<double> m_worths;
    std::array<BySet<double>, rollsInTurn> m_values{}; // by the rolls left, once five dice lie there
};

/// The turn of @p card, played for the highest mean.
TurnPlan planForMean(const Means& means, const Prospect& card);

} // namespace parlour::five_dice
