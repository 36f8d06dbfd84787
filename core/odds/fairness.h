#pragma once

#include "core/odds/distribution.h"
#include "core/odds/subject.h"
#include "core/odds/tally.h"

namespace parlour {

/// How well a tally fits the exact odds. It is evidence, never proof.
struct Fairness {
    /// Unusual is below 5 in 100, and Surprising below 1 in 100.
    enum class Verdict { TooFew, OnlyOneTotal, Fair, Unusual, Surprising, Impossible };

    Verdict verdict = Verdict::TooFew; ///< The conclusion.
    double pValue = 1;                 ///< How often dice with these odds stray at least this far.
    std::int64_t enough = 0;           ///< The trials from which a verdict is always given.

    /// The verdict in a child's words.
    [[nodiscard]] Message headline(Subject subject) const;
    /// The figure behind it.
    [[nodiscard]] Message explanation(Subject subject) const;
};

/// Pearson's goodness-of-fit test. Rare neighbouring totals are pooled. The p-value is the exact binomial
/// one for two outcomes, is simulated for small samples, and otherwise comes from the chi-squared curve.
Fairness testFairness(const Distribution& exact, const Tally& seen);

/// The chance that a chi-squared variable with that many degrees of @p freedom is at least @p statistic.
double chiSquaredTail(double statistic, int freedom);

} // namespace parlour
