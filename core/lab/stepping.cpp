#include "core/lab/stepping.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

namespace parlour::lab {
namespace {

/// The entries of one device that neither the measure nor the next step can tell apart.
struct Sort {
    std::int64_t score = 0;
    std::size_t next = 0;
    std::int64_t weight = 0;
};

/// What the measure must remember of the draws so far. It is empty before the first.
using Memory = std::vector<std::int64_t>;

/// A trial under way.
struct Stand {
    std::size_t branch = 0;
    Memory memory = {};
    std::vector<std::int16_t> takenOut = {}; // of each sort, where counters stay out

    bool operator<(const Stand& other) const {
        return std::tie(branch, memory, takenOut) < std::tie(other.branch, other.memory, other.takenOut);
    }
};

std::vector<std::vector<Sort>> sortsOfBranches(const Recorder& recorder) {
    std::vector<std::vector<Sort>> all;
    for (const Branching::Branch& branch : recorder.branching().all()) {
        std::map<std::pair<std::int64_t, std::size_t>, std::int64_t> weights;
        for (int number = branch.first; number < branch.end; ++number)
            weights[{recorder.scoreOf(number), recorder.branching().after(number)}] +=
                recorder.entry(number).weight;
        all.emplace_back();
        for (const auto& [key, weight] : weights)
            all.back().push_back({key.first, key.second, weight});
    }
    return all;
}

Memory remember(Measure measure, Memory sofar, std::int64_t score) {
    const bool isFirst = sofar.empty();
    switch (measure) {
    case Measure::Different:
        if (const auto place = std::ranges::lower_bound(sofar, score);
            place == sofar.end() || *place != score)
            sofar.insert(place, score);
        return sofar;
    case Measure::Product:
        return {isFirst ? score : sofar[0] * score};
    case Measure::Highest:
        return {isFirst ? score : std::max(sofar[0], score)};
    case Measure::Range: // the highest and the lowest
        return isFirst ? Memory{score, score} : Memory{std::max(sofar[0], score), std::min(sofar[1], score)};
    case Measure::Until: // the number of the draw that is looked for, or else of the next
        return {(isFirst ? 1 : sofar[0]) + 1 - score};
    case Measure::Longest: { // the longest run, the present one and its label
        const std::int64_t run = !isFirst && sofar[2] == score ? sofar[1] + 1 : 1;
        return {isFirst ? 1 : std::max(sofar[0], run), run, score};
    }
    default:
        return {isFirst ? score : sofar[0] + score};
    }
}

std::int64_t resultFrom(Measure measure, const Memory& memory) {
    return measure == Measure::Different ? std::ssize(memory)
           : measure == Measure::Range   ? memory[0] - memory[1]
                                         : memory[0];
}

/// At most how many memories there are after that many @p draws, of these different @p scores.
double memoryCount(Measure measure, const std::set<std::int64_t>& scores, double draws) {
    const auto kinds = static_cast<double>(scores.size());
    switch (measure) {
    case Measure::Different:
        return std::min(std::exp2(kinds), multisets(kinds, draws));
    case Measure::Product:
        return multisets(kinds, draws);
    case Measure::Highest:
        return kinds;
    case Measure::Range:
        return multisets(kinds, 2);
    case Measure::Until:
        return 1;
    case Measure::Longest:
        return kinds * (draws + 1) * (draws + 3) / 4;
    default:
        return std::min(multisets(kinds, draws), 1 + draws * (static_cast<double>(*scores.rbegin()) -
                                                              static_cast<double>(*scores.begin())));
    }
}

/// At most how many ways there are for that many counters to be @p out of a bag of those @p sorts.
double bagCount(const std::vector<Sort>& sorts, std::int64_t out) {
    double ways = 1;
    double largest = 1; // the last sort follows from the others
    for (const Sort& sort : sorts) {
        const auto choices = static_cast<double>(std::min(sort.weight, out) + 1);
        ways *= choices;
        largest = std::max(largest, choices);
    }
    return std::min(ways / largest, multisets(static_cast<double>(sorts.size()), static_cast<double>(out)));
}

Extent extentOf(const Recorder& recorder, const std::vector<std::vector<Sort>>& sorts) {
    constexpr double stepsToCopy = 350;
    const Design& design = recorder.design();
    const auto& branches = recorder.branching().all();
    Extent extent{{}, 1, bitsOf(design)};
    std::set<std::int64_t> scores;
    double drawn = 0;
    for (std::size_t first = 0, end = 0; first < branches.size(); first = end) {
        const Step& step = design.steps[branches[first].step];
        double width = 0;
        for (; end < branches.size() && branches[end].step == branches[first].step; ++end) {
            width = std::max(width, static_cast<double>(sorts[end].size()));
            for (const Sort& sort : sorts[end])
                scores.insert(sort.score);
        }
        const auto following =
            std::ranges::count(branches, branches[first].step + 1, &Branching::Branch::step);
        const double bitsOfDraw = bitsOf(step) / static_cast<double>(step.draws);
        for (std::int64_t out = 1; out <= step.draws && extent.steps <= Distribution::stepLimit; ++out) {
            const double size =
                (step.replaces ? 0 : width) + (design.measure == Measure::Different ? drawn : 0);
            extent.steps +=
                extent.results * width * (stepsToFile(extent.bits, bitsOfDraw) + stepsToCopy + 8 * size);
            double devices = 0;
            for (std::size_t branch = first; branch < end; ++branch)
                devices += step.replaces ? 1 : bagCount(sorts[branch], out);
            if (out == step.draws)
                devices = std::max(static_cast<double>(following), 1.0);
            extent.results =
                std::min(extent.results * width, devices * memoryCount(design.measure, scores, ++drawn));
        }
    }
    if (design.measure == Measure::Until) // each result takes a product of all the draws after it
        extent.steps += drawn * stepsToFile(extent.bits / 2, extent.bits / 2);
    return extent;
}

Distribution countDrawByDraw(const Recorder& recorder, const std::vector<std::vector<Sort>>& sorts,
                             const Progress& progress) {
    const Measure measure = recorder.design().measure;
    const Polynomial ofDraw = waysOfEachDraw(recorder.design());
    std::map<Stand, mpz_class> now{{Stand(), 1}};
    Ways results;
    auto waysOfDraw = ofDraw.begin();
    for (const Step& step : recorder.design().steps) {
        for (std::int64_t out = 0; out < step.draws; ++out, ++waysOfDraw) {
            const bool isLast = out + 1 == step.draws;
            for (auto& stopped : results)
                stopped.second *= *waysOfDraw;
            for (const auto& [stand, ways] : std::exchange(now, {})) {
                progress.checkStop();
                const std::int64_t counters = recorder.branching().all()[stand.branch].weight;
                const mpz_class ofCounter =
                    ways * (*waysOfDraw / toBig(counters - (step.replaces ? 0 : out)));
                for (std::size_t at = 0; at < sorts[stand.branch].size(); ++at) {
                    const Sort& sort = sorts[stand.branch][at];
                    const std::int64_t left = sort.weight - (stand.takenOut.empty() ? 0 : stand.takenOut[at]);
                    if (left == 0)
                        continue;
                    Stand next{isLast ? sort.next : stand.branch,
                               remember(measure, stand.memory, sort.score)};
                    if (!isLast && !step.replaces) {
                        next.takenOut = stand.takenOut;
                        next.takenOut.resize(sorts[stand.branch].size());
                        ++next.takenOut[at];
                    }
                    const bool stops = measure == Measure::Until && sort.score == 1;
                    (stops ? results[next.memory[0]] : now[std::move(next)]) += ofCounter * toBig(left);
                }
            }
        }
    }
    for (const auto& [stand, ways] : now)
        results[resultFrom(measure, stand.memory)] += ways;
    return toDistribution(std::move(results));
}

} // namespace

Plan planDrawByDraw(const Recorder& recorder, const Progress& progress) {
    const std::vector<std::vector<Sort>> sorts = sortsOfBranches(recorder);
    return {extentOf(recorder, sorts),
            [sorts, &recorder, &progress] { return countDrawByDraw(recorder, sorts, progress); }};
}

} // namespace parlour::lab
