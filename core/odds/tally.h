#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

namespace parlour {

/// The totals from one to another, both included.
struct Range {
    std::int64_t lowest = std::numeric_limits<std::int64_t>::min();  ///< The first.
    std::int64_t highest = std::numeric_limits<std::int64_t>::max(); ///< The last.

    /// Whether @p total is one of them.
    [[nodiscard]] bool contains(std::int64_t total) const { return total >= lowest && total <= highest; }
};

/// How often each total has been seen.
class Tally {
public:
    /// A total, and how often.
    using Entry = std::pair<std::int64_t, std::int64_t>;

    /// Counts @p total that many more @p times. It is quickest for totals that rise.
    void add(std::int64_t total, std::int64_t times = 1);
    /// Counts everything in @p other too.
    void add(const Tally& other);

    /// Rising, and without the totals that were never seen.
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// All the counts together.
    [[nodiscard]] std::int64_t trials() const { return m_trials; }
    /// How many trials fell in @p range.
    [[nodiscard]] std::int64_t count(Range range) const;

    /// The same counts of the same totals.
    bool operator==(const Tally&) const = default;

private:
    std::vector<Entry> m_entries;
    std::int64_t m_trials = 0;
};

/// A tally that remembers how it grew, so that the running frequency of any outcome can be drawn. It keeps
/// about 50 earlier states for each tenfold growth, so its memory hardly depends on the number of trials.
class RunningTally {
public:
    /// Counts one trial.
    void add(std::int64_t total);
    /// Counts several trials; at most trialsToNextState(), or states are skipped.
    void add(const Tally& more);

    /// Everything so far.
    [[nodiscard]] const Tally& now() const { return m_now; }
    /// The earlier states, oldest first.
    [[nodiscard]] const std::vector<Tally>& earlier() const { return m_earlier; }
    /// As if each total had been what @p resultOf makes of it.
    [[nodiscard]] RunningTally mapped(const std::function<std::int64_t(std::int64_t)>& resultOf) const;
    /// How many more trials it takes until a state is kept.
    [[nodiscard]] std::int64_t trialsToNextState() const;

private:
    void keepStateIfDue();

    Tally m_now;
    std::vector<Tally> m_earlier;
};

} // namespace parlour
