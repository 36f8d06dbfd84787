#pragma once

#include "core/odds/fairness.h"

#include <memory>

namespace parlour {

/// What was seen beside what should happen.
struct Comparison {
    /// One total, or a run of them.
    struct Row {
        Range totals;           ///< What it covers.
        std::int64_t count = 0; ///< How often that was seen.
        double chance = 0;      ///< Its exact chance; 0 if that is not known.
    };

    Comparison() = default;
    /// @p exactOdds is null if they are past the limit.
    Comparison(std::shared_ptr<const Distribution> exactOdds, RunningTally seenSoFar);

    std::shared_ptr<const Distribution> exact; ///< Null if not known.
    RunningTally seen;                         ///< What happened.
    std::vector<Row> rows;                     ///< Every total that can happen or did, rising.
    Fairness fairness;                         ///< The verdict, if the exact odds are known.
    double mean = 0;                           ///< Exact, if known.
    double standardDeviation = 0;              ///< Exact, if known.

    /// The share of the trials that @p count is; 0 before the first.
    [[nodiscard]] double share(std::int64_t count) const;
    /// The exact chance of a total in @p range; 0 if that is not known.
    [[nodiscard]] double chance(Range range) const;
    /// At most @p most rows, for a chart or a page. If there are more, tails too thin to see are left out and
    /// neighbours are joined in runs of equal length.
    [[nodiscard]] std::vector<Row> summary(std::size_t most) const;
};

/// Reads tallies from real dice: a count for each of the @p totals in order, or pairs such as "7:12".
/// Throws an Error that says what is missing or wrong.
Tally parseTallies(std::string_view text, const std::vector<std::int64_t>& totals);

} // namespace parlour
