#pragma once

#include "core/games/five_dice/five_dice.h"

namespace parlour::five_dice {

/// One way for a turn to end.
struct Step {
    Box box = Ones; ///< That is filled.
    DiceSet roll;   ///< One of the rolls that do it.
    int points = 0; ///< In the box.
    int gain = 0;   ///< Those, and any bonuses.
    Prospect next;  ///< What is left.

    /// Where it leads from any moment of the turn in @p position.
    [[nodiscard]] FiveDicePosition from(const FiveDicePosition& position) const;
};

/// Every way for one card's turn to end. Rolls that score the same in a box share a Step.
class Steps {
public:
    /// A full @p card has none.
    explicit Steps(const Prospect& card);

    /// Whose they are.
    [[nodiscard]] const Prospect& card() const { return m_card; }
    /// Box by box.
    [[nodiscard]] const std::vector<Step>& all() const { return m_all; }
    /// For each roll of five in turn, the number of its step in each open box.
    [[nodiscard]] const std::vector<std::uint8_t>& numbers() const { return m_numbers; }
    /// Those of one @p roll.
    [[nodiscard]] std::span<const std::uint8_t> numbersOf(DiceSet roll) const {
        const std::size_t openBoxes = m_numbers.size() / rollCount;
        return {m_numbers.data() + (roll.number() - keepCount) * openBoxes, openBoxes};
    }
    /// The most that the turn can gain; 0 for a full card.
    [[nodiscard]] int highestGain() const;

private:
    Prospect m_card;
    std::vector<Step> m_all;
    std::vector<std::uint8_t> m_numbers;
};

/// The same for cards that will gain the same from every run of dice, such as two that have both missed the
/// bonus. Solvers do their work once for each.
std::uint32_t keyOf(const Prospect& card);

} // namespace parlour::five_dice
