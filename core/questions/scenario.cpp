#include "core/questions/scenario.h"

#include "core/lab/lab_model.h"
#include "core/questions/merged_cases.h"

#include <algorithm>

namespace parlour::quiz {

using namespace lab;

Scenario::Scenario(const Design& design, const Progress& progress)
    : m_design(design), m_listsSequences(LabModel::hasFewSequences(design)) {
    Design open = design;
    open.mystery.reset();
    m_recorder = std::make_shared<const Recorder>(open);
    m_experiment.model = std::make_shared<LabModel>(m_recorder);
    if (m_listsSequences)
        list(LabModel(m_recorder, LabModel::Detail::Sequences), progress);
    else if (design.measure != Measure::Sequence)
        list(*m_experiment.model, progress);
    if (std::ranges::all_of(open.steps, [](const Step& step) { return step.replaces || step.draws == 1; }))
        return;
    for (Step& step : open.steps)
        step.replaces = true;
    m_putBack = std::make_shared<const Scenario>(open, progress);
}

Scenario::Scenario(const Experiment& experiment, const Progress& progress)
    : m_design(standIn()), m_experiment(experiment) {
    list(*experiment.chance(), progress);
}

const Design& Scenario::standIn() {
    static const Design design{.title = {}, .measure = Measure::Sum};
    return design;
}

void Scenario::list(const ChanceModel& model, const Progress& progress) {
    constexpr std::size_t mostListed = 100'000;
    const std::shared_ptr<const Distribution> odds = model.oddsIfKnown(m_whyUnlisted, progress);
    if (odds && odds->totals.size() > mostListed)
        m_whyUnlisted = tooMuchWork().reason();
    else if (odds && m_recorder)
        m_listed = casesOf(*m_recorder, *odds, {}, m_listsSequences);
    else if (odds)
        std::ranges::transform(odds->totals, odds->ways, std::back_inserter(m_listed),
                               [](std::int64_t total, const mpz_class& ways) {
                                   return Case{{}, total, ways};
                               });
}

Range Scenario::range() const {
    return m_experiment.chance()->range();
}

Event Scenario::eventOf(const Condition& condition) const {
    if (m_recorder)
        return lab::eventOf(m_recorder, condition);
    return {condition.describe(m_design),
            [condition](const Case& each) {
                return condition.holds({{}, each.result});
            },
            condition};
}

bool Scenario::showsInResult(const Condition& condition) const {
    return m_design.measure == Measure::Sequence || !condition.needsDraws(m_design);
}

std::vector<Case> Scenario::casesFor(const std::vector<Condition>& events, const Progress& progress) const {
    const bool needsDraws =
        std::ranges::any_of(events, [this](const Condition& each) { return each.needsDraws(m_design); });
    progress.checkStop();
    if (needsDraws && !m_recorder)
        throw Error(message("Questions", "Only the result can be asked about here, and not single draws."));
    if (needsDraws && !m_listsSequences)
        return mergedCases(*m_recorder, events, progress);
    if (m_listed.empty())
        throw Error(m_whyUnlisted);
    return m_listed;
}

std::vector<Case> Scenario::simulate(std::int64_t trials, std::uint64_t seed) const {
    std::vector<Case> seen;
    if (!m_recorder) {
        const Tally tally = m_experiment.chance()->simulate({trials, seed, 1}, {});
        for (const Tally::Entry& entry : tally.entries())
            seen.push_back({{}, entry.first, 0, entry.second});
        return seen;
    }
    Random random(seed);
    for (Drawer drawer(m_design); std::ssize(seen) < trials;) {
        Draws draws;
        for (const int number : drawer.draw(random)) {
            if (draws.empty() || !m_recorder->stopsAt(draws.back()))
                draws.push_back(number);
        }
        seen.push_back({draws, m_recorder->resultOf(draws), 0, 1});
    }
    return seen;
}

mpz_class waysOf(const std::vector<Case>& cases, const Test& test) {
    mpz_class ways;
    for (const Case& each : cases) {
        if (!test || test(each))
            ways += each.ways;
    }
    return ways;
}

} // namespace parlour::quiz
