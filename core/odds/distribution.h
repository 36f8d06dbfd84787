#pragma once

#include "core/chance/notation.h"
#include "core/odds/big_number.h"
#include "core/text/progress.h"

#include <memory>

namespace parlour {

/// The exact odds of some dice: in how many of all the ways they can fall each total comes up.
struct Distribution {
    /// The most work that exactOdds() takes on, in the steps of exactOddsSteps(): about two seconds.
    static constexpr double stepLimit = 2e9;

    std::vector<std::int64_t> totals; ///< Rising, and only those that can happen.
    std::vector<mpz_class> ways;      ///< One for each total; not reduced.
    mpz_class outOf;                  ///< All the ways.

    /// The ways to roll from @p lowest to @p highest, both included.
    [[nodiscard]] mpz_class waysBetween(std::int64_t lowest, std::int64_t highest) const;
    /// The average total.
    [[nodiscard]] double mean() const;
    /// How far totals typically lie from the mean.
    [[nodiscard]] double standardDeviation() const;
};

/// An estimate of the work in finding and printing the odds. A step is one 64-bit word of one big number.
double exactOddsSteps(const Notation& dice);

/// Throws an Error, before it starts, if that would take more than Distribution::stepLimit.
Distribution exactOdds(const Notation& dice, const Progress& progress = {});

/// As exactOdds(), for those who can do without: past the limit it gives null, and says why in @p whyNot.
std::shared_ptr<const Distribution> exactOddsIfInReach(std::string_view dice, Message& whyNot,
                                                       const Progress& progress = {});

} // namespace parlour
