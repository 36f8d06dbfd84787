#pragma once

#include "core/lab/plan.h"

#include <span>

/// @file
/// Runs of one label.

namespace parlour::lab {

/// Draws in a row that have one label.
struct Run {
    std::int64_t first = 0;  ///< Where it starts, from 0.
    std::int64_t length = 0; ///< How many draws it has.
};

/// The first of the longest runs in some @p draws, of which @p labelOf tells the labels apart.
template <class LabelOf>
Run longestRun(std::span<const int> draws, LabelOf labelOf) {
    Run longest;
    for (Run run; run.first + run.length < std::ssize(draws);) {
        const std::int64_t at = run.first + run.length;
        run = labelOf(draws[at]) == labelOf(draws[run.first]) ? Run{run.first, run.length + 1} : Run{at, 1};
        longest = run.length > longest.length ? run : longest;
    }
    return longest;
}

/// The odds of the longest run in one @p step whose draws are put back.
Plan planRuns(const Step& step, const Progress& progress);

/// Reads a made-up row of a @p step's draws: its labels or their starts with spaces or commas between, or
/// else a letter or digit for each draw. Equal draws get equal numbers. Throws an Error if it has more
/// different ones than the step, or is past the limit.
std::vector<int> readRow(std::string_view text, const Step& step);

} // namespace parlour::lab
