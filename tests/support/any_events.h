#pragma once

#include "core/text/input.h"
#include "tests/support/designs.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <set>

/// @file
/// Events to test with, and a way to tell if they happen that shares no code with the Lab.

namespace parlour::test {

using Json = nlohmann::json;

/// As a file has it.
inline Json anyEvent(Random& random, const lab::Design& design, int depth = 3) {
    const int draw = random.below(design.draws());
    const std::vector<lab::Entry>& entries = design.steps[design.stepOf(draw)].entries;
    const lab::Entry& entry = entries[random.below(static_cast<int>(entries.size()))];
    const std::string word = entry.tags.empty() || random.below(2) == 0 ? entry.label : entry.tags.back();
    const int least = random.below(3);
    const Json bounds = std::array{Json{{"from", least}}, Json{{"to", least}},
                                   Json{{"from", least}, {"to", least + random.below(2)}}}[random.below(3)];
    Json count = bounds;
    count["count"] = word;
    std::vector<Json> forms{Json{{"draw", draw + 1}, {"is", word}},
                            Json{{"draw", draw + 1}, {"label", entry.label}}, count,
                            Json{{"all", random.below(2) == 0 ? "same" : "different"}}};
    if (design.measure != lab::Measure::Sequence)
        forms.insert(forms.end(), {bounds, Json{{"even", true}}});
    if (depth == 0 || random.below(3) == 0)
        return forms[random.below(static_cast<int>(forms.size()))];
    const Json parts =
        Json::array({anyEvent(random, design, depth - 1), anyEvent(random, design, depth - 1)});
    return std::array{Json{{"not", parts[0]}}, Json{{"and", parts}}, Json{{"or", parts}}}[random.below(3)];
}

/// The events, written out again as the format describes them.
inline bool happens(const Json& event, const Path& path) {
    const auto partHappens = [&](const Json& part) { return happens(part, path); };
    const auto isWithin = [&](std::int64_t number) {
        return number >= event.value("from", number) && number <= event.value("to", number);
    };
    if (event.contains("not"))
        return !partHappens(event["not"]);
    if (event.contains("and"))
        return std::all_of(event["and"].begin(), event["and"].end(), partHappens);
    if (event.contains("or"))
        return std::any_of(event["or"].begin(), event["or"].end(), partHappens);
    if (const std::size_t draw = event.value("draw", 0); draw > 0)
        return draw <= path.drawn.size() &&
               (event.contains("is") ? isCalled(path.drawn[draw - 1], event["is"])
                                     : path.drawn[draw - 1].label == event["label"].get<std::string>());
    if (event.contains("count"))
        return isWithin(std::ranges::count_if(
            path.drawn, [&](const lab::Entry& entry) { return isCalled(entry, event["count"]); }));
    std::set<std::string> labels;
    for (const lab::Entry& entry : path.drawn)
        labels.insert(entry.label);
    if (event.contains("all"))
        return labels.size() == (event["all"] == "same" ? 1 : path.drawn.size());
    const std::optional<std::int64_t> number = parseInteger(path.result);
    return number && (event.contains("even") ? *number % 2 == 0 : isWithin(*number));
}

inline Json both(const Json& one, const Json& other) {
    return {{"and", Json::array({one, other})}};
}

inline Json negated(const Json& event) {
    return {{"not", event}};
}

/// The labels of anyDesign() are single letters.
inline std::string lettersOf(const Path& path) {
    std::string letters;
    for (const lab::Entry& entry : path.drawn)
        letters += entry.label;
    return letters;
}

/// Each sequence of a design once, with its chance.
struct Listing {
    explicit Listing(const lab::Design& design) {
        for (const Path& path : allPaths(design))
            sequences.try_emplace(lettersOf(path), path, 0).first->second.second += path.chance();
    }

    [[nodiscard]] mpq_class chance(const Json& event) const {
        mpq_class sum;
        for (const auto& [letters, each] : sequences)
            sum += happens(event, each.first) ? each.second : 0;
        return sum;
    }
    [[nodiscard]] mpq_class startingWith(const std::string& start) const {
        mpq_class sum;
        for (const auto& [letters, each] : sequences)
            sum += letters.starts_with(start) ? each.second : 0;
        return sum;
    }

    std::map<std::string, std::pair<Path, mpq_class>> sequences;
};

} // namespace parlour::test
