#pragma once

#include "core/games/game_type.h"
#include "core/games/rock_paper_scissors/hand.h"

/// @file
/// Rock Paper Scissors: one player against the computer, and each round is a match. The score is the
/// player's run of wins against that opponent: a tie leaves it and a loss ends it.

namespace parlour {

/// The setup of a round against the opponent that picks uniformly at random.
inline const std::string randomOpponent = "random";
/// The setup of a round against the opponent that learns.
inline const std::string learningOpponent = "learner";

/// Any of the three, each as likely.
Hand randomHand(Random& random);
/// What was thrown in a finished match.
Round roundOf(const Match& match);
/// Writes @p round into a match that has its player seated.
void playRound(Match& match, Round round);
/// The game's entry in the list of games.
const GameType& rockPaperScissorsType();

} // namespace parlour
