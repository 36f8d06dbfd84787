#pragma once

#include "core/chance/formula.h"
#include "core/odds/distribution.h"

#include <map>

/// @file
/// Exact odds from the odds of independent parts, and the work that they will take.

namespace parlour {

/// The ways of each result, while they are being counted.
using Ways = std::map<std::int64_t, mpz_class>;

/// Leaves out results with no ways. Distribution::outOf is their sum.
Distribution toDistribution(Ways ways);
/// The odds of apply() on two independent results.
Distribution combine(Operator how, const Distribution& left, const Distribution& right,
                     const Progress& progress);

/// What is known of a Distribution before it is worked out.
struct Extent {
    Bounds bounds;      ///< Of its results.
    double results = 1; ///< At most.
    double bits = 0;    ///< Of its Distribution::outOf.
    double steps = 0;   ///< The work, as for exactOddsSteps().

    /// Of @p odds that are at hand.
    static Extent of(const Distribution& odds);
    /// The steps, with those of printing it.
    [[nodiscard]] double allSteps() const;
};

/// What combine() will take and give.
Extent combine(Operator how, const Extent& left, const Extent& right, const Progress& progress);
/// The steps of multiplying two numbers of those bits, and of filing the product.
double stepsToFile(double leftBits, double rightBits);

/// Joins @p count independent copies, at least one, by doubling. Odds is a Distribution or its Extent.
template <class Odds>
Odds repeat(Operator how, const Odds& one, int count, const Progress& progress) {
    if (count == 1)
        return one;
    const Odds half = repeat(how, one, count / 2, progress);
    const Odds even = combine(how, half, half, progress);
    return count % 2 == 0 ? even : combine(how, even, one, progress);
}

/// Throws the Error that says that the odds of @p what are past the limit, if that many @p steps are.
void checkSteps(double steps, const Message& what);

} // namespace parlour
