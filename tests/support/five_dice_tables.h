#pragma once

#include "core/games/five_dice/five_dice_coach.h"

namespace parlour::test {

/// Solved once for a whole suite.
const five_dice::FiveDiceCoach& fiveDiceCoach();
/// The same, for what keeps a coach.
std::shared_ptr<const Coach> sharedFiveDiceCoach();

/// A finished match. A seat without a skill moves at random.
Match playFiveDice(const std::vector<std::optional<Skill>>& seats, Random& random);

/// A card as --seat gives it.
five_dice::Card cardWith(int total, int upper, const std::vector<five_dice::Box>& open,
                         bool hasFifty = false);

/// Any moment between turns of the round in which each seat starts with that many @p openBoxes. The totals
/// are close, the bonus is often at stake, and half the cards that can have their 50 do.
five_dice::FiveDicePosition randomTable(std::size_t seats, int openBoxes, Random& random);
/// That @p table after any roll. A quarter are five alike.
five_dice::FiveDicePosition withRandomRoll(const five_dice::FiveDicePosition& table, Random& random);

} // namespace parlour::test
