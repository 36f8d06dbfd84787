#pragma once

#include "core/games/five_dice/steps.h"

namespace parlour::five_dice {

/// What the mover's last turn must gain, bonuses included, to pass every other total.
struct Need {
    int points = 0;          ///< One fewer draws level. It is 0 or less for a seat that leads already.
    bool isLastWord = false; ///< Whether no later seat can raise the best of the other totals.
};

/// Nothing before the mover's last turn, for a seat alone, or once the game is over.
std::optional<Need> needOf(const FiveDicePosition& position);

/// Of the steps of @p card that gain that much without five alike again, the one with the fewest points in
/// its box.
std::optional<Step> leastStepGaining(const Prospect& card, int gain);

/// "You need 25 to win", or "Gentle needs 25 to win". Nothing if no need is known, or if the mover leads
/// already or can no longer catch up.
std::optional<Message> describeNeed(const Match& match, const FiveDicePosition& position);

} // namespace parlour::five_dice
