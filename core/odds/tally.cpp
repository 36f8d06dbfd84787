#include "core/odds/tally.h"

#include <algorithm>
#include <map>

namespace parlour {

void Tally::add(std::int64_t total, std::int64_t times) {
    if (times == 0)
        return;
    m_trials += times;
    const bool isHighest = m_entries.empty() || m_entries.back().first < total;
    const auto at =
        isHighest ? m_entries.end() : std::lower_bound(m_entries.begin(), m_entries.end(), Entry(total, 0));
    if (at != m_entries.end() && at->first == total)
        at->second += times;
    else
        m_entries.emplace(at, total, times);
}

void Tally::add(const Tally& other) {
    std::vector<Entry> both;
    std::merge(m_entries.begin(), m_entries.end(), other.m_entries.begin(), other.m_entries.end(),
               std::back_inserter(both));
    *this = {};
    for (const Entry& entry : both)
        add(entry.first, entry.second);
}

std::int64_t Tally::count(Range range) const {
    std::int64_t sum = 0;
    for (auto at = std::lower_bound(m_entries.begin(), m_entries.end(), Entry(range.lowest, 0));
         at != m_entries.end() && at->first <= range.highest; ++at)
        sum += at->second;
    return sum;
}

void RunningTally::add(std::int64_t total) {
    m_now.add(total);
    keepStateIfDue();
}

void RunningTally::add(const Tally& more) {
    m_now.add(more);
    keepStateIfDue();
}

RunningTally RunningTally::mapped(const std::function<std::int64_t(std::int64_t)>& resultOf) const {
    std::map<std::int64_t, std::int64_t> results;
    for (const Tally::Entry& entry : m_now.entries())
        results[entry.first] = resultOf(entry.first);
    const auto map = [&](const Tally& state) {
        Tally tally;
        for (const Tally::Entry& entry : state.entries())
            tally.add(results[entry.first], entry.second);
        return tally;
    };
    RunningTally all;
    all.m_now = map(m_now);
    std::ranges::transform(m_earlier, std::back_inserter(all.m_earlier), map);
    return all;
}

std::int64_t RunningTally::trialsToNextState() const {
    // Dice with this many different totals have no outcome common enough to be worth following further.
    constexpr std::size_t mostTotals = 20'000;
    if (m_now.entries().size() > mostTotals)
        return std::numeric_limits<std::int64_t>::max();
    const std::int64_t last = m_earlier.empty() ? 0 : m_earlier.back().trials();
    return last + 1 + last / 20 - m_now.trials();
}

void RunningTally::keepStateIfDue() {
    if (trialsToNextState() <= 0)
        m_earlier.push_back(m_now);
}

} // namespace parlour
