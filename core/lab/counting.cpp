#include "core/lab/counting.h"

#include "core/lab/runs.h"
#include "core/lab/stepping.h"

#include <cmath>
#include <numeric>
#include <set>

namespace parlour::lab {
namespace {

/// In how many orders that many @p draws can all come from that @p weight of a @p step.
mpz_class waysToDraw(const Step& step, std::int64_t weight, std::int64_t draws) {
    if (step.replaces)
        return power(toBig(weight), static_cast<int>(draws));
    return draws > weight
               ? mpz_class(0)
               : choose(static_cast<int>(weight), static_cast<int>(draws)) * factorial(toBig(draws));
}

std::int64_t weightOf(const Step& step, const std::string& word) {
    std::int64_t weight = 0;
    for (const Entry& entry : step.entries)
        weight += entry.answersTo(word) ? entry.weight : 0;
    return weight;
}

/// Each value of a step, with its weight.
std::map<std::int64_t, std::int64_t> valuesOf(const Step& step) {
    std::map<std::int64_t, std::int64_t> values;
    for (const Entry& entry : step.entries)
        values[entry.worth().value()] += entry.weight;
    return values;
}

/// Goes through the @p kinds, each a value and its weight, deciding how many of the draws show each.
/// `join(result, value, times)` takes those in.
template <class Join>
Plan byKinds(const Step& step, const std::vector<std::pair<std::int64_t, std::int64_t>>& kinds, Extent extent,
             std::int64_t start, Join join, const Progress& progress) {
    const auto draws = static_cast<int>(step.draws);
    for (const auto& kind : kinds) {
        const double most =
            step.replaces ? draws : static_cast<double>(std::min<std::int64_t>(draws, kind.second));
        extent.steps +=
            draws * most * (extent.results / 3 + 3) * stepsToFile(extent.bits / 2, extent.bits / 2) / 2;
    }
    return {extent, [=, &step, &progress] {
                std::vector<Ways> byDrawn(draws + 1);
                byDrawn[0][start] = 1;
                for (const auto& [value, weight] : kinds) {
                    for (int drawn = draws - 1; drawn >= 0; --drawn) {
                        progress.checkStop();
                        for (int times = 1; drawn + times <= draws && (step.replaces || times <= weight);
                             ++times) {
                            const mpz_class each =
                                choose(draws - drawn, times) * waysToDraw(step, weight, times);
                            for (const auto& [result, ways] : byDrawn[drawn])
                                byDrawn[drawn + times][join(result, value, times)] += ways * each;
                        }
                    }
                }
                return toDistribution(std::move(byDrawn.back()));
            }};
}

Plan planCount(const Step& step, const std::string& label) {
    const auto draws = static_cast<double>(step.draws);
    return {{{0, draws}, draws + 1, bitsOf(step), 4 * draws * stepsToFile(bitsOf(step), bitsOf(step))},
            [&step, weight = weightOf(step, label)] {
                Ways ways;
                for (int times = 0; times <= step.draws; ++times)
                    ways[times] = choose(static_cast<int>(step.draws), times) *
                                  waysToDraw(step, weight, times) *
                                  waysToDraw(step, step.weight() - weight, step.draws - times);
                return toDistribution(std::move(ways));
            }};
}

/// The sum or the product of one step.
Plan planValues(const Step& step, Operator how, const Progress& progress) {
    const auto values = valuesOf(step);
    Ways one;
    for (const auto& [value, weight] : values)
        one[value] = toBig(weight);
    const Distribution single = toDistribution(std::move(one));
    const auto draws = static_cast<int>(step.draws);
    Extent extent = repeat(how, Extent::of(single), draws, progress);
    extent.results = std::min(extent.results, multisets(static_cast<double>(values.size()), draws));
    const Plan doubling{extent, [=, &progress] { return repeat(how, single, draws, progress); }};
    extent.steps = 0;
    const Plan general = byKinds(
        step, {values.begin(), values.end()}, extent, how == Operator::Add ? 0 : 1,
        [how](std::int64_t result, std::int64_t value, int times) {
            for (; how == Operator::Multiply && times > 0; --times)
                result *= value;
            return result + times * value;
        },
        progress);
    return (step.replaces || draws == 1) && doubling.extent.steps < general.extent.steps ? doubling : general;
}

/// For a measure that adds or multiplies over the steps.
Plan planByStep(const Design& design, const Progress& progress) {
    const Operator how = design.measure == Measure::Product ? Operator::Multiply : Operator::Add;
    std::optional<Plan> all;
    for (const Step& step : design.steps) {
        const Plan one =
            design.measure == Measure::Count ? planCount(step, design.of) : planValues(step, how, progress);
        all = !all ? one
                   : Plan{combine(how, all->extent, one.extent, progress),
                          [how, before = all->work, own = one.work, &progress] {
                              return combine(how, before(), own(), progress);
                          }};
    }
    return all.value();
}

/// Labels with the same weights are alike, so a trial's state is how many of each such sort it has met.
Plan planDifferent(const Design& design, const Progress& progress) {
    std::map<std::string_view, std::vector<std::int64_t>> weightsOfLabel;
    for (std::size_t step = 0; step < design.steps.size(); ++step) {
        for (const Entry& entry : design.steps[step].entries)
            weightsOfLabel.try_emplace(entry.label, design.steps.size()).first->second[step] = entry.weight;
    }
    std::map<std::vector<std::int64_t>, int> sorts;
    for (const auto& label : weightsOfLabel)
        ++sorts[label.second];
    const double draws = design.draws();
    const auto sortCount = static_cast<double>(sorts.size());
    double states = 1;
    for (const auto& sort : sorts)
        states *= 1 + std::min<double>(sort.second, draws);
    states = std::min(states, multisets(sortCount + 1, draws));
    const double most = std::min(draws, static_cast<double>(weightsOfLabel.size()));
    Extent extent{{1, most}, most, bitsOf(design)};
    const auto work = [sorts, &design, &progress] {
        std::map<std::vector<int>, mpz_class> now{{std::vector<int>(sorts.size()), 1}};
        for (std::size_t step = 0; step < design.steps.size(); ++step) {
            for (std::int64_t draw = 0; draw < design.steps[step].draws; ++draw) {
                progress.checkStop();
                std::map<std::vector<int>, mpz_class> next;
                for (const auto& [met, ways] : now) {
                    std::int64_t metWeight = design.steps[step].replaces ? 0 : -draw;
                    std::vector<int> more = met;
                    auto count = more.begin();
                    for (const auto& [weights, labels] : sorts) {
                        metWeight += *count * weights[step];
                        if (const std::int64_t fresh = (labels - (*count)++) * weights[step]; fresh > 0)
                            next[more] += ways * toBig(fresh);
                        --*count++;
                    }
                    if (metWeight > 0)
                        next[met] += ways * toBig(metWeight);
                }
                now = std::move(next);
            }
        }
        Ways all;
        for (const auto& [met, ways] : now)
            all[std::accumulate(met.begin(), met.end(), 0)] += ways;
        return toDistribution(std::move(all));
    };
    std::vector<std::pair<std::int64_t, std::int64_t>> kinds;
    for (const Entry& entry : design.steps.front().entries)
        kinds.emplace_back(0, entry.weight);
    const Plan alone = byKinds(
        design.steps.front(), kinds, extent, 0,
        [](std::int64_t result, std::int64_t, int) { return result + 1; }, progress);
    extent.steps = draws * states * (sortCount + 1) * (stepsToFile(extent.bits, 0) + 10 * sortCount);
    return design.steps.size() == 1 && alone.extent.steps < extent.steps ? alone : Plan{extent, work};
}

/// The highest value or the range, from the ways for every draw to lie between two values.
Plan planExtremes(const Design& design, const Progress& progress) {
    std::set<std::int64_t> distinct;
    for (const Step& step : design.steps) {
        for (const Entry& entry : step.entries)
            distinct.insert(entry.worth().value());
    }
    const bool isRange = design.measure == Measure::Range;
    const auto count = static_cast<double>(distinct.size());
    const double pairs = isRange ? count * (count + 1) / 2 : count;
    const double bits = bitsOf(design);
    const double steps =
        pairs * (stepsToFile(bits, bits) + stepsToFile(0, 0) * static_cast<double>(design.steps.size()));
    const auto work = [values = std::vector(distinct.begin(), distinct.end()), isRange, &design, &progress] {
        std::vector<std::vector<std::int64_t>> below; // for each step, the weight below each value
        for (const Step& step : design.steps) {
            auto weights = valuesOf(step);
            below.push_back({0});
            for (const std::int64_t value : values)
                below.back().push_back(below.back().back() + weights[value]);
        }
        Ways ways;
        Polynomial above(values.size() + 1); // as within, from the next lowest value
        for (std::size_t low = isRange ? values.size() : 1; low-- > 0;) {
            progress.checkStop();
            Polynomial within(values.size() + 1); // from the lowest value to just before each
            for (std::size_t high = low; high < values.size(); ++high) {
                within[high + 1] = 1;
                for (std::size_t step = 0; step < below.size(); ++step)
                    within[high + 1] *=
                        waysToDraw(design.steps[step], below[step][high + 1] - below[step][low],
                                   design.steps[step].draws);
                ways[values[high] - (isRange ? values[low] : 0)] +=
                    within[high + 1] - within[high] - above[high + 1] + above[high];
            }
            above = std::move(within);
        }
        return toDistribution(std::move(ways));
    };
    const auto span = static_cast<double>(*distinct.rbegin() - *distinct.begin() + 1);
    return {{{}, std::min(pairs, span), bits, steps}, work};
}

Distribution countUntil(const Design& design) {
    const Polynomial fromDraw = fromEachDraw(waysOfEachDraw(design));
    Ways ways;
    mpz_class missed = 1;
    std::int64_t number = 1;
    for (const Step& step : design.steps) {
        const std::int64_t weight = weightOf(step, design.of);
        for (std::int64_t draw = 0; draw < step.draws; ++draw, ++number) {
            ways[number] = missed * toBig(weight) * fromDraw[number];
            missed *= toBig(step.weight() - weight - (step.replaces ? 0 : draw));
        }
    }
    ways[number] = missed;
    return toDistribution(std::move(ways));
}

/// The quickest way that suits a design whose measure is a number.
Plan planOf(const Recorder& recorder, const Progress& progress) {
    const Design& design = recorder.design();
    if (design.measure == Measure::Longest && design.steps.size() == 1 && design.steps.front().replaces)
        return planRuns(design.steps.front(), progress);
    if (design.measure == Measure::Longest || design.hasDependentStep())
        return planDrawByDraw(recorder, progress);
    if (design.measure == Measure::Different)
        return planDifferent(design, progress);
    if (design.measure == Measure::Highest || design.measure == Measure::Range)
        return planExtremes(design, progress);
    return planByStep(design, progress);
}

} // namespace

Distribution countSequences(const Recorder& recorder, const Progress& progress) {
    const Design& design = recorder.design();
    constexpr double stepsToName = 250; // for each draw
    checkSteps(design.sequences() *
                   (stepsToFile(bitsOf(design), bitsOf(design)) + stepsToName * (design.draws() + 4)),
               Message::verbatim(design.title));
    const Polynomial ofDraw = waysOfEachDraw(design);
    const Polynomial fromDraw = fromEachDraw(ofDraw);
    Ways all;
    Draws draws;
    const auto follow = [&](const auto& self, const mpz_class& ways) -> void {
        progress.checkStop();
        if (draws.size() + 1 == fromDraw.size() || (!draws.empty() && recorder.stopsAt(draws.back()))) {
            all.emplace_hint(all.end(), recorder.sequenceOf(draws), ways * fromDraw[draws.size()]);
            return;
        }
        const Branching::Branch& branch = recorder.branchAfter(draws);
        const mpz_class ofCounter = ways * (ofDraw[draws.size()] / toBig(recorder.weightAfter(draws)));
        for (int number = branch.first; number < branch.end; ++number) {
            if (const std::int64_t left = recorder.weightAfter(draws, number); left > 0) {
                draws.push_back(number);
                self(self, ofCounter * toBig(left));
                draws.pop_back();
            }
        }
    };
    follow(follow, 1);
    return toDistribution(std::move(all));
}

Distribution countResults(const Recorder& recorder, const Progress& progress) {
    const Design& design = recorder.design();
    if (design.measure == Measure::Sequence)
        return countSequences(recorder, progress);
    if (design.measure == Measure::Until && !design.hasDependentStep())
        return countUntil(design);
    const Plan plan = planOf(recorder, progress);
    checkSteps(plan.extent.allSteps(), Message::verbatim(design.title));
    return plan.work();
}

} // namespace parlour::lab
