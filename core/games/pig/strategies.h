#pragma once

#include "core/games/pig/pig.h"
#include "core/games/pig/pig_solver.h"

/// @file
/// Ways of playing Pig, and how they fare against each other.

namespace parlour {

/// Holds once @p total or more is at risk.
PigStrategy holdAt(int total);
/// Holds on 20.
PigStrategy steadyStrategy();
/// Holds on a whim, whatever the scores: often far too soon, and sometimes far too late.
PigStrategy gentleStrategy();
/// The best play, given the chances of solvePig().
PigStrategy perfectStrategy(const PigChances& best);

/// The action that @p strategy takes in @p position, which must be one of Pig.
int actBy(const PigStrategy& strategy, const Position& position, Random& random);

/// What one turn of holdAt() banks on average, far from the goal.
double meanOfTurn(int total);

/// Plays that many @p games by the rules, and counts those won by @p first, which starts.
int simulateDuel(int goal, const PigStrategy& first, const PigStrategy& second, int games, Random& random,
                 const Progress& progress = {});

} // namespace parlour
