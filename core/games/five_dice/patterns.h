#pragma once

#include "core/games/five_dice/card.h"

namespace parlour::five_dice {

/// How likely one roll is to fit a box.
struct PatternChance {
    Box box = ThreeAlike; ///< A lower box other than Chance.
    int ways = 0;         ///< For the dice that are rolled to fall.
    int outOf = 1;        ///< All their ways.
};

/// For each pattern, in the order of the card, when all but the @p kept dice are rolled once. A joker of that
/// @p card fits too.
std::vector<PatternChance> patternChances(const Prospect& card, DiceSet kept);

} // namespace parlour::five_dice
