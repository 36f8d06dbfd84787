#include "core/odds/simulation.h"

#include "core/odds/roller.h"
#include "core/text/input.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace parlour {
namespace {

Message trialsName() {
    return message("Odds", "The number of trials");
}

/// What Roller is to dice.
class TrialRoller {
public:
    explicit TrialRoller(Trials trials)
        : m_trials(std::move(trials)), m_span(m_trials.results.highest - m_trials.results.lowest + 1),
          m_counts(m_span < batchSize ? copies * m_span : m_span) {}

    void roll(Random random, std::int64_t trials) {
        const std::int64_t lowest = m_trials.results.lowest;
        const std::int64_t apart = m_span < batchSize ? m_span : 0;
        for (std::vector<std::int64_t> results; trials > 0; trials -= batchSize) {
            results.resize(std::min(trials, batchSize));
            m_trials.fill(random, results);
            auto result = results.begin();
            while (results.end() - result >= copies) {
                for (std::int64_t copy = 0; copy < copies; ++copy)
                    ++m_counts[*result++ - lowest + copy * apart];
            }
            while (result != results.end())
                ++m_counts[*result++ - lowest];
        }
    }

    [[nodiscard]] Tally tally() const {
        Tally all;
        for (std::int64_t at = 0; const std::int64_t count : m_counts)
            all.add(m_trials.results.lowest + at++ % m_span, count);
        return all;
    }

private:
    static constexpr std::int64_t batchSize = 1024;
    // Few results are counted in several places, so that equal ones in a row need not wait for each other.
    static constexpr std::int64_t copies = 4;

    Trials m_trials;
    std::int64_t m_span;
    std::vector<std::int64_t> m_counts;
};

template <class MakeRoller>
Tally shareOut(const Message& name, Range results, int work, const Simulation& run, const Progress& progress,
               MakeRoller makeRoller) {
    checkedRange(run.trials, trialsName(), 1, Simulation::trialsLimit);
    if (results.highest - results.lowest > Simulation::spanLimit) {
        throw Error(
            message("Odds", "The totals of %1 span more than %2, which is the limit for a simulation.")
                .arg(name)
                .arg(Message::number(Simulation::spanLimit)));
    }
    // Each block has a random stream of its own, so it does not matter which thread takes it.
    const std::int64_t blockSize = (1 << 22) / std::max(work, 1);
    const std::int64_t blocks = (run.trials + blockSize - 1) / blockSize;
    const std::int64_t affordable =
        5 * Simulation::spanLimit / (results.highest - results.lowest + 1); // each has its counts
    const std::int64_t wanted = run.threads > 0 ? run.threads : std::thread::hardware_concurrency();
    std::atomic<std::int64_t> nextBlock = 0;

    const auto share = [&](const Progress& own) {
        auto roller = makeRoller();
        for (std::int64_t block = nextBlock++; block < blocks; block = nextBlock++) {
            own.report(static_cast<double>(block) / static_cast<double>(blocks));
            roller.roll(Random(run.seed, static_cast<std::uint64_t>(block)),
                        std::min(blockSize, run.trials - block * blockSize));
        }
        return roller.tally();
    };
    std::vector<std::future<Tally>> helpers;
    for (std::int64_t thread = 1; thread < std::min({wanted, blocks, affordable}); ++thread)
        helpers.push_back(std::async(std::launch::async, share, Progress{progress.stop, {}}));
    Tally tally = share(progress);
    for (std::future<Tally>& helper : helpers)
        tally.add(helper.get());
    return tally;
}

} // namespace

std::int64_t Simulation::parseTrials(std::string_view text) {
    return checkedRange(parseFormattedInteger(text).value_or(0), trialsName(), 1, trialsLimit);
}

Tally simulate(const Notation& dice, const Simulation& run, const Progress& progress) {
    return shareOut(Message::verbatim(dice.text), {dice.lowest(), dice.highest()}, dice.diceCount(), run,
                    progress, [&] { return Roller(dice); });
}

Tally simulate(const Trials& trials, const Simulation& run, const Progress& progress) {
    return shareOut(trials.name, trials.results, trials.work, run, progress,
                    [&] { return TrialRoller(trials); });
}

void simulateInStages(RunningTally& seen, const Simulation& run, const Progress& progress,
                      const std::function<Tally(const Simulation&, const Progress&)>& simulateStage) {
    checkedRange(run.trials, trialsName(), 1, Simulation::trialsLimit);
    for (std::int64_t done = 0; done < run.trials;) {
        const Simulation stage{std::min(seen.trialsToNextState(), run.trials - done),
                               Random(run.seed, static_cast<std::uint64_t>(seen.now().trials())).next(),
                               run.threads};
        const auto listener = [&](double fraction) {
            progress.report((static_cast<double>(done) + fraction * static_cast<double>(stage.trials)) /
                            static_cast<double>(run.trials));
        };
        seen.add(simulateStage(stage, {progress.stop, listener}));
        done += stage.trials;
    }
}

void simulateInto(RunningTally& seen, const Notation& dice, const Simulation& run, const Progress& progress) {
    simulateInStages(seen, run, progress, [&](const Simulation& stage, const Progress& part) {
        return simulate(dice, stage, part);
    });
}

} // namespace parlour
