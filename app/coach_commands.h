#pragma once

#include "app/options.h"

namespace parlour {

/// `coach pig SCORE OTHER TURN`.
void coachPig(const Options& options);

/// `coach five-dice`.
void coachFiveDice(const Options& options);

/// `review MATCH_ID`.
void reviewStoredMatch(const Options& options);

} // namespace parlour
