#pragma once

#include "core/chance/notation.h"
#include "core/chance/random.h"
#include "core/odds/tally.h"
#include "core/text/progress.h"

namespace parlour {

/// What to simulate. The result depends on the seed, and never on the threads.
struct Simulation {
    static constexpr std::int64_t trialsLimit = 1'000'000'000'000; ///< In one run.
    static constexpr std::int64_t spanLimit = 10'000'000;          ///< From the lowest total to the highest.

    std::int64_t trials = 0; ///< How often the dice are rolled.
    std::uint64_t seed = 0;  ///< Fixes every roll.
    int threads = 0;         ///< The most that are used; 0 for one on each core.

    /// Reads a typed number of trials, which may have its digits grouped. Throws an Error past the limit.
    static std::int64_t parseTrials(std::string_view text);
};

/// Rolls every die of every trial. Throws an Error, before it starts, past a limit.
Tally simulate(const Notation& dice, const Simulation& run, const Progress& progress = {});

/// Trials of any kind, for simulate().
struct Trials {
    Message name;  ///< For a refusal.
    Range results; ///< None lies outside it.
    int work = 1;  ///< About how many random numbers one takes.
    /// Gives each element the result of a new trial. Each thread has a copy of its own.
    std::function<void(Random&, std::vector<std::int64_t>&)> fill;
};

/// As for dice.
Tally simulate(const Trials& trials, const Simulation& run, const Progress& progress = {});

/// Adds the trials of @p run to @p seen, which @p simulateStage makes in stages, so that it keeps its earlier
/// states.
void simulateInStages(RunningTally& seen, const Simulation& run, const Progress& progress,
                      const std::function<Tally(const Simulation&, const Progress&)>& simulateStage);

/// Adds the trials of @p run to @p seen, in stages, so that it keeps its earlier states.
void simulateInto(RunningTally& seen, const Notation& dice, const Simulation& run,
                  const Progress& progress = {});

} // namespace parlour
