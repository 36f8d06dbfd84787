#pragma once

#include "core/chance/notation.h"
#include "core/chance/random.h"
#include "core/odds/tally.h"

namespace parlour {

/// Rolls one set of dice a great many times, on one thread, and counts the totals.
///
/// Every die of every trial is rolled. The speed comes from reading many dice out of each random word, from
/// looking up what a handful of dice add up to, and, where a whole trial has few patterns, from counting the
/// patterns of several trials at once and unfolding them afterwards.
class Roller {
public:
    /// Memory grows with the span of the totals, never with the trials.
    explicit Roller(const Notation& dice);

    /// Makes that many more trials; at most 2^31 in one call.
    void roll(Random random, std::int64_t trials);
    /// Everything that has been rolled.
    [[nodiscard]] Tally tally();

private:
    /// What each pattern of a few dice adds to the lowest total.
    using Table = std::vector<std::uint32_t>;

    void addTable(const Table& table);
    void rollOneByOne(Random& random, std::int64_t trials);
    void unfold();

    std::int64_t m_lowest;
    std::vector<Table> m_tables;
    std::vector<DiceTerm> m_pools; // keep or drop terms with too many patterns for a table
    std::vector<std::int64_t> m_counts;
    int m_groupSize = 0; // trials that are counted at once; 0 if a trial has too many patterns
    std::vector<std::uint32_t> m_groupCounts;
    std::int64_t m_foldedGroups = 0;
};

} // namespace parlour
