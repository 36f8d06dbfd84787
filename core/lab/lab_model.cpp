#include "core/lab/lab_model.h"

#include "core/lab/batch_drawer.h"
#include "core/lab/counting.h"

#include <cmath>

namespace parlour::lab {
namespace {

constexpr int mostSequences = 10'000;

} // namespace

bool LabModel::hasFewSequences(const Design& design) {
    return design.sequences() <= mostSequences && design.draws() <= 20;
}

Range LabModel::range() const {
    return m_detail == Detail::Results ? m_recorder->range()
                                       : Range{1, std::llround(m_recorder->design().sequences())};
}

Distribution LabModel::exactOdds(const Progress& progress) const {
    if (m_recorder->design().isVeiled())
        throw Error(message("Lab", "This is a mystery: its odds stay hidden until it is revealed."));
    return m_detail == Detail::Results ? countResults(*m_recorder, progress)
                                       : countSequences(*m_recorder, progress);
}

Tally LabModel::simulate(const Simulation& run, const Progress& progress) const {
    const Design& design = m_recorder->design();
    Trials trials{Message::verbatim(design.title), range(), design.draws(), {}};
    if (BatchDrawer::suits(design)) {
        trials.fill = BatchDrawer(*m_recorder, m_detail == Detail::Sequences);
        return parlour::simulate(trials, run, progress);
    }
    // Each batch starts from a fresh drawer, or the order of its counters would depend on the thread.
    trials.fill = [this, fresh = Drawer(design)](Random& random, std::vector<std::int64_t>& results) {
        Drawer drawer = fresh;
        for (std::int64_t& result : results) {
            const std::span<const int> draws = drawer.draw(random);
            result =
                m_detail == Detail::Results ? m_recorder->resultOf(draws) : m_recorder->sequenceOf(draws);
        }
    };
    return parlour::simulate(trials, run, progress);
}

bool LabModel::isNumeric() const {
    return m_recorder->design().measure != Measure::Sequence &&
           m_recorder->design().measure != Measure::Until;
}

std::optional<SampleGrid> LabModel::grid() const {
    constexpr std::int64_t mostAcross = 100;
    const Design& design = m_recorder->design();
    if (design.draws() != 2 || design.isVeiled() || design.hasDependentStep() ||
        std::max(design.steps.front().weight(), design.steps.back().weight()) > mostAcross)
        return std::nullopt;
    SampleGrid grid;
    std::array<Draws, 2> counters;
    for (const std::size_t draw : {0, 1}) {
        const std::size_t step = m_recorder->stepOf(draw);
        for (int number = m_recorder->firstOf(step); const Entry& entry : design.steps[step].entries) {
            counters[draw].insert(counters[draw].end(), entry.weight, number++);
            (draw == 0 ? grid.rows : grid.columns)
                .resize(counters[draw].size(), Message::verbatim(entry.label));
        }
    }
    const bool staysOut = design.steps.size() == 1 && !design.steps.front().replaces;
    for (std::size_t row = 0; row < counters[0].size(); ++row) {
        for (std::size_t column = 0; column < counters[1].size(); ++column)
            grid.results.push_back(
                staysOut && row == column
                    ? std::nullopt
                    : std::optional(m_recorder->resultOf(std::array{counters[0][row], counters[1][column]})));
    }
    return grid;
}

std::int64_t gainOf(const Recorder& recorder, std::int64_t result) {
    const Wager& wager = recorder.design().wager.value();
    const auto prize = wager.prizes.find(recorder.nameOf(result).render());
    return (prize == wager.prizes.end() ? 0 : prize->second) - wager.stake;
}

mpq_class expectedGain(const Recorder& recorder, const Distribution& odds) {
    mpz_class sum;
    for (std::size_t at = 0; at < odds.totals.size(); ++at)
        sum += odds.ways[at] * toBig(gainOf(recorder, odds.totals[at]));
    return mpq_class(sum) / odds.outOf;
}

} // namespace parlour::lab
