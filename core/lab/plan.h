#pragma once

#include "core/lab/design.h"
#include "core/odds/combining.h"
#include "core/odds/polynomial.h"

/// @file
/// What the ways of counting a design's odds share.

namespace parlour::lab {

/// Odds that are yet to be worked out, and what they will take.
struct Plan {
    Extent extent;                      ///< Known before the work starts.
    std::function<Distribution()> work; ///< It refers to whatever the plan was made from.
};

/// At most how many bits the number of all the ways of a @p step has.
double bitsOf(const Step& step);
/// The same for a whole @p design.
double bitsOf(const Design& design);

/// In how many ways that many can be @p taken of so many @p kinds, in no order.
double multisets(double kinds, double taken);

/// For each draw, in how many equally likely ways it can fall, whichever of its step's devices it comes from.
Polynomial waysOfEachDraw(const Design& design);
/// For each draw, and for the end: the product of its @p ways and all after it.
Polynomial fromEachDraw(const Polynomial& ways);

} // namespace parlour::lab
