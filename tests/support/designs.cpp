#include "tests/support/designs.h"

#include "core/lab/ready_designs.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace parlour::test {
namespace {

std::vector<lab::Entry> anyEntries(Random& random, bool isFirst, bool hasTags) {
    std::vector<lab::Entry> entries;
    for (char label = 'a'; label < 'e'; ++label) {
        if (!(label == 'a' && isFirst) && !(label == 'd' && entries.empty()) && random.below(2) == 0)
            continue;
        entries.push_back({{label}, 1 + random.below(2), "", random.below(7) - 2});
        for (const char* tag : {"x", "a"}) {
            if (hasTags && random.below(3) == 0)
                entries.back().tags.emplace_back(tag);
        }
    }
    return entries;
}

std::string resultOfPath(const lab::Design& design, const std::vector<lab::Entry>& drawn) {
    std::vector<std::int64_t> values;
    std::set<std::string> different;
    std::string sequence;
    int longest = 0;
    int run = 0;
    for (const lab::Entry& entry : drawn) {
        run = sequence.ends_with(entry.label) ? run + 1 : 1;
        longest = std::max(longest, run);
        values.push_back(entry.value.value());
        different.insert(entry.label);
        sequence += (sequence.empty() ? "" : ", ") + entry.label;
    }
    const auto isWanted = [&](const lab::Entry& entry) { return isCalled(entry, design.of); };
    const std::array names{
        sequence,
        std::to_string(std::ranges::count_if(drawn, isWanted)),
        std::to_string(different.size()),
        std::to_string(std::reduce(values.begin(), values.end())),
        std::to_string(std::reduce(values.begin(), values.end(), std::int64_t{1}, std::multiplies())),
        std::to_string(std::ranges::max(values)),
        std::to_string(std::ranges::max(values) - std::ranges::min(values)),
        isWanted(drawn.back()) ? std::to_string(drawn.size()) : "never",
        std::to_string(longest)};
    return names.at(static_cast<std::size_t>(design.measure));
}

void drawAll(const lab::Design& design, std::vector<lab::Step> left, Path sofar, std::vector<Path>& paths) {
    if (left.empty()) {
        const auto stop = std::ranges::find_if(sofar.drawn, [&](const lab::Entry& entry) {
            return design.measure == lab::Measure::Until && isCalled(entry, design.of);
        });
        sofar.drawn.erase(stop + (stop != sofar.drawn.end()), sofar.drawn.end());
        sofar.result = resultOfPath(design, sofar.drawn);
        paths.push_back(sofar);
        return;
    }
    const lab::Step& step = left.front();
    for (std::size_t at = 0; at < step.entries.size(); ++at) {
        const lab::Entry& entry = step.entries[at];
        Path longer{sofar.drawn, sofar.ways * static_cast<long>(entry.weight),
                    sofar.outOf * static_cast<long>(step.weight())};
        longer.drawn.push_back(entry);
        std::vector<lab::Step> next = left;
        next.front().entries[at].weight -= !step.replaces;
        next.erase(next.begin(), next.begin() + (--next.front().draws == 0));
        if (step.draws == 1 && !next.empty())
            std::erase_if(next.front().entries, [&](const lab::Entry& each) {
                return !each.after.empty() && each.after != entry.label;
            });
        if (longer.ways > 0)
            drawAll(design, std::move(next), std::move(longer), paths);
    }
}

} // namespace

lab::Design readyDesign(const std::string& family, const Language& language) {
    const std::vector<lab::Design> all = lab::readyDesigns(language);
    return all.at(std::ranges::find(all, family, &lab::Design::family) - all.begin());
}

lab::Design anyDesign(Random& random, lab::Measure measure, bool withStages) {
    lab::Design design{.title = "Any", .measure = measure};
    for (int left = 1 + random.below(5); left > 0 && design.steps.size() < 3;) {
        lab::Step step{lab::Device::Bag, {}, 1 + random.below(left), random.below(2) == 0};
        const bool depends = withStages && !design.steps.empty() && random.below(4) > 0;
        for (const std::string& after :
             depends ? design.steps.back().labels() : std::vector<std::string>(1)) {
            std::int64_t weight = 0;
            for (lab::Entry& entry : anyEntries(random, design.steps.empty(), withStages)) {
                entry.after = after;
                weight += entry.weight;
                step.entries.push_back(entry);
            }
            step.replaces = step.replaces || step.draws > weight;
        }
        left -= static_cast<int>(step.draws);
        design.steps.push_back(step);
    }
    if (lab::usesLabel(measure))
        design.of = design.knows("x") && random.below(2) == 0 ? "x" : "a";
    design.check();
    return design;
}

std::vector<Path> allPaths(const lab::Design& design) {
    std::vector<Path> paths;
    drawAll(design, design.steps, {}, paths);
    return paths;
}

bool isCalled(const lab::Entry& entry, const std::string& word) {
    return entry.label == word || std::ranges::count(entry.tags, word) > 0;
}

} // namespace parlour::test
