#pragma once

#include "core/coach/match_coach.h"

/// @file
/// What solves a choice, and how hard that is to find.

namespace parlour {

/// Whether @p action solves a puzzle with that @p advice: it is the best choice, or nearly as good.
bool solves(const Advice& advice, int action);

/// What the best of the choices that do not solve it costs, as a multiple of what a tutor speaks up about. It
/// is 0 if they all do.
double leadOfBest(const Advice& advice);
/// The lead that suits a @p level. The higher the level, the closer the call.
double leadAtLevel(int level);
/// A @p level on a scale from 0 to 1.
double heightOf(int level);

} // namespace parlour
