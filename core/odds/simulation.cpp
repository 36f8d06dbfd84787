#include "core/odds/simulation.h"

#include "core/odds/roller.h"
#include "core/text/input.h"

#include <atomic>
#include <future>
#include <thread>

namespace parlour {
namespace {

Message trialsName() {
    return message("Odds", "The number of trials");
}

void checkLimits(const Notation& dice, const Simulation& run) {
    checkedRange(run.trials, trialsName(), 1, Simulation::trialsLimit);
    if (dice.highest() - dice.lowest() > Simulation::spanLimit) {
        throw Error(
            message("Odds", "The totals of %1 span more than %2, which is the limit for a simulation.")
                .arg(dice.text)
                .arg(Message::number(Simulation::spanLimit)));
    }
}

} // namespace

std::int64_t Simulation::parseTrials(std::string_view text) {
    return checkedRange(parseFormattedInteger(text).value_or(0), trialsName(), 1, trialsLimit);
}

Tally simulate(const Notation& dice, const Simulation& run, const Progress& progress) {
    checkLimits(dice, run);
    // Each block has a random stream of its own, so it does not matter which thread takes it.
    const std::int64_t blockSize = (1 << 22) / std::max(dice.diceCount(), 1);
    const std::int64_t blocks = (run.trials + blockSize - 1) / blockSize;
    const std::int64_t affordable =
        5 * Simulation::spanLimit / (dice.highest() - dice.lowest() + 1); // each has its counts
    const std::int64_t wanted = run.threads > 0 ? run.threads : std::thread::hardware_concurrency();
    std::atomic<std::int64_t> nextBlock = 0;

    const auto work = [&](const Progress& own) {
        Roller roller(dice);
        for (std::int64_t block = nextBlock++; block < blocks; block = nextBlock++) {
            own.report(static_cast<double>(block) / static_cast<double>(blocks));
            roller.roll(Random(run.seed, static_cast<std::uint64_t>(block)),
                        std::min(blockSize, run.trials - block * blockSize));
        }
        return roller.tally();
    };
    std::vector<std::future<Tally>> helpers;
    for (std::int64_t thread = 1; thread < std::min({wanted, blocks, affordable}); ++thread)
        helpers.push_back(std::async(std::launch::async, work, Progress{progress.stop, {}}));
    Tally tally = work(progress);
    for (std::future<Tally>& helper : helpers)
        tally.add(helper.get());
    return tally;
}

void simulateInto(RunningTally& seen, const Notation& dice, const Simulation& run, const Progress& progress) {
    checkLimits(dice, run);
    for (std::int64_t done = 0; done < run.trials;) {
        const Simulation stage{std::min(seen.trialsToNextState(), run.trials - done),
                               Random(run.seed, static_cast<std::uint64_t>(seen.now().trials())).next(),
                               run.threads};
        const auto listener = [&](double fraction) {
            progress.report((static_cast<double>(done) + fraction * static_cast<double>(stage.trials)) /
                            static_cast<double>(run.trials));
        };
        seen.add(simulate(dice, stage, {progress.stop, listener}));
        done += stage.trials;
    }
}

} // namespace parlour
