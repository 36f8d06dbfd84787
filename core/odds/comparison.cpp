#include "core/odds/comparison.h"

#include "core/odds/simulation.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <sstream>

namespace parlour {

Comparison::Comparison(std::shared_ptr<const Distribution> exactOdds, RunningTally seenSoFar)
    : exact(std::move(exactOdds)), seen(std::move(seenSoFar)) {
    const std::vector<Tally::Entry>& entries = seen.now().entries();
    auto entry = entries.begin();
    const auto addSeenBelow = [&](std::int64_t total) {
        for (; entry != entries.end() && entry->first < total; ++entry)
            rows.push_back({{entry->first, entry->first}, entry->second});
    };
    for (std::size_t at = 0; exact && at < exact->totals.size(); ++at) {
        const std::int64_t total = exact->totals[at];
        addSeenBelow(total);
        const std::int64_t count = entry != entries.end() && entry->first == total ? entry++->second : 0;
        rows.push_back({{total, total}, count, ratio(exact->ways[at], exact->outOf)});
    }
    addSeenBelow(Range().highest);
    if (exact) {
        fairness = testFairness(*exact, seen.now());
        mean = exact->mean();
        standardDeviation = exact->standardDeviation();
    }
}

double Comparison::share(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(std::max<std::int64_t>(seen.now().trials(), 1));
}

double Comparison::chance(Range range) const {
    double sum = 0;
    for (const Row& row : rows)
        sum += range.contains(row.totals.lowest) ? row.chance : 0;
    return sum;
}

std::vector<Comparison::Row> Comparison::summary(std::size_t most) const {
    if (rows.size() <= most && rows.size() <= 40)
        return rows;
    const auto height = [this](const Row& row) { return std::max(row.chance, share(row.count)); };
    double tallest = 0;
    for (const Row& row : rows)
        tallest = std::max(tallest, exact ? row.chance : height(row));
    const auto shows = [&](const Row& row) { return height(row) >= tallest / 1000; };
    const auto first = std::find_if(rows.begin(), rows.end(), shows);
    const auto count =
        static_cast<std::size_t>(std::find_if(rows.rbegin(), rows.rend(), shows).base() - first);
    const std::size_t runLength = (count + most - 1) / most;

    std::vector<Row> runs;
    for (std::size_t at = 0; at < count; ++at) {
        const Row& row = first[static_cast<std::ptrdiff_t>(at)];
        if (at % runLength == 0)
            runs.push_back({row.totals});
        runs.back() = {{runs.back().totals.lowest, row.totals.highest},
                       runs.back().count + row.count,
                       runs.back().chance + row.chance};
    }
    return runs;
}

Tally parseTallies(std::string_view text, const std::vector<std::int64_t>& totals) {
    std::string spaced = collapseSpaces(text);
    std::replace_if(
        spaced.begin(), spaced.end(), [](char mark) { return mark == ',' || mark == ';'; }, ' ');
    const bool paired = spaced.find(':') != std::string::npos;
    const auto count = [](std::string_view word) {
        return checkedInteger(word, message("Odds", "A count"), 0, Simulation::trialsLimit);
    };
    Tally tally;
    std::size_t words = 0;
    std::istringstream input(spaced);
    for (std::string word; input >> word; ++words) {
        const std::size_t colon = word.find(':');
        const std::optional<std::int64_t> total = parseInteger(word.substr(0, colon));
        if (paired && (colon == std::string::npos || !total))
            throw Error(message("Odds", "“%1” is not a total with its count, such as 7:12.").arg(word));
        if (paired)
            tally.add(*total, count(word.substr(colon + 1)));
        else if (words < totals.size())
            tally.add(totals[words], count(word));
    }
    if (!paired && words > 0 && words != totals.size()) {
        throw Error(
            message(
                "Odds",
                "Counts needed: %1, in the order of the chart. Typed so far: %2. Pairs such as 7:12 work too.")
                .arg(std::ssize(totals))
                .arg(static_cast<std::int64_t>(words)));
    }
    return tally;
}

} // namespace parlour
