#pragma once

#include "core/chance/formula.h"
#include "core/odds/distribution.h"
#include "core/odds/simulation.h"

/// @file
/// The odds of any dice. A plain sum goes to the faster code for Notation, and gives just what that gives.

namespace parlour {

/// As for a Notation.
double exactOddsSteps(const Formula& dice);
/// As for a Notation. A die that explodes falls in as many ways as its eleven throws would, one that is
/// rerolled once in as many as two, and one that is rerolled in as many as it has faces that stand.
Distribution exactOdds(const Formula& dice, const Progress& progress = {});
/// As for a Notation.
Tally simulate(const Formula& dice, const Simulation& run, const Progress& progress = {});

} // namespace parlour
