#pragma once

#include "core/chance/dice_expression.h"
#include "core/games/game_type.h"
#include "core/players/player.h"

/// @file
/// Dice: one player rolls their own dice, and each roll is a match. Nobody wins, and there is no record,
/// since more dice would always take it.

namespace parlour {

/// Rolls the player's own Rollable.
Match rollDice(const Player& player, Random& random);
/// The dice as they fell in a finished match.
DiceExpression diceOf(const Match& match);
/// The Dice game's entry in the list of games.
const GameType& diceType();

} // namespace parlour
