#include "core/lab/design.h"

#include "core/chance/hash.h"
#include "core/chance/random.h"
#include "core/lab/branching.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>
#include <utility>

namespace parlour::lab {
namespace {

constexpr std::string_view measureLetters = "scdaphrul";
constexpr std::size_t idDigits = 8;
constexpr std::string_view hexDigits = "0123456789abcdef";

std::uint64_t hashOfWord(std::string_view word, std::uint64_t salt) {
    return trim(word).empty() ? 0 : hashOf(foldCase(collapseSpaces(word, "")), salt);
}

/// All the entries of a design, as one step.
Step pooled(const Design& design) {
    Step all;
    for (const Step& step : design.steps)
        all.entries.insert(all.entries.end(), step.entries.begin(), step.entries.end());
    return all;
}

} // namespace

std::optional<std::int64_t> Entry::worth() const {
    return value ? value : parseInteger(label);
}

bool Entry::answersTo(std::string_view word) const {
    return label == word || std::ranges::find(tags, word) != tags.end();
}

std::vector<Step> Step::devices() const {
    std::vector<Step> all;
    for (const Entry& entry : entries) {
        if (all.empty() || all.back().entries.back().after != entry.after)
            all.push_back({device, {}, draws, replaces, name});
        all.back().entries.push_back(entry);
    }
    return all;
}

std::vector<std::string> Step::labels() const {
    std::vector<std::string> all;
    std::set<std::string_view> known;
    for (const Entry& entry : entries) {
        if (known.insert(entry.label).second)
            all.push_back(entry.label);
    }
    return all;
}

std::vector<std::string> Step::tags() const {
    std::set<std::string_view> known;
    for (const Entry& entry : entries)
        known.insert(entry.label);
    // The last tags first: they tend to be the broadest, such as the colours and then the suits of cards.
    std::vector<std::string> all;
    for (std::size_t place = Entry::tagLimit; place-- > 0;) {
        for (const Entry& entry : entries) {
            if (place < entry.tags.size() && known.insert(entry.tags[place]).second)
                all.push_back(entry.tags[place]);
        }
    }
    return all;
}

std::int64_t Step::weight() const {
    std::int64_t sum = 0;
    for (const Entry& entry : entries)
        sum += entry.weight;
    return sum;
}

Mystery Mystery::behind(std::string_view word) {
    const std::uint64_t salt = Random::systemSeed();
    return {salt, hashOfWord(word, salt)};
}

bool Mystery::opensTo(std::string_view word) const {
    return wordHash == 0 || wordHash == hashOfWord(word, salt);
}

std::string Design::id() const {
    std::uint64_t hash = hashOf(family, mystery ? mystery->salt : 0);
    for (const Step& step : steps) {
        hash = hashOf(std::to_string(step.draws) + (step.replaces ? '+' : '-'), hash);
        for (std::string_view after; const Entry& entry : step.entries) {
            if (std::exchange(after, entry.after) != entry.after)
                hash = hashOf("after", hash);
            hash = hashOf((family.empty() ? entry.label : "") +
                              (usesLabel(measure) && entry.answersTo(of) ? '\t' : '\n') +
                              std::to_string(mystery ? 0 : entry.weight) + ' ' +
                              std::to_string(usesValues(measure) ? entry.worth().value_or(0) : 0),
                          hash);
        }
    }
    if (wager) {
        hash = hashOf(std::to_string(wager->stake), hash);
        for (const auto& prize : wager->prizes)
            hash = hashOf(prize.first + '\n' + std::to_string(prize.second), hash);
    }
    return measureLetters[static_cast<std::size_t>(measure)] + markOf(hash, idDigits);
}

int Design::draws() const {
    std::int64_t all = 0;
    for (const Step& step : steps)
        all += step.draws;
    return static_cast<int>(all);
}

double Design::sequences() const {
    return steps.empty() ? 1 : Branching(*this).all().at(0).sequences;
}

std::size_t Design::stepOf(std::int64_t draw) const {
    std::size_t step = 0;
    for (; draw >= steps.at(step).draws; ++step)
        draw -= steps[step].draws;
    return step;
}

Message Design::nameOfDraw(std::int64_t draw) const {
    const std::size_t own = stepOf(draw);
    if (steps[own].name.empty())
        return message("Lab", "draw %1").arg(draw + 1);
    std::int64_t number = draw + 1; // among the draws of every step with that name
    std::int64_t namesakes = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const bool isNamesake = steps[step].name == steps[own].name;
        namesakes += isNamesake ? steps[step].draws : 0;
        number -= !isNamesake && step < own ? steps[step].draws : 0;
    }
    return Message::verbatim(steps[own].name + (namesakes > 1 ? ' ' + std::to_string(number) : ""));
}

bool Design::hasDependentStep() const {
    return std::ranges::any_of(steps, &Step::isDependent);
}

bool Design::knows(std::string_view word) const {
    return std::ranges::any_of(steps, [word](const Step& step) {
        return std::ranges::any_of(step.entries,
                                   [word](const Entry& entry) { return entry.answersTo(word); });
    });
}

bool Design::givesNumbers() const {
    const auto isNumber = [](const Entry& entry) { return parseInteger(entry.label).has_value(); };
    return measure != Measure::Sequence || (draws() == 1 && std::ranges::any_of(steps[0].entries, isNumber));
}

std::int64_t Design::eventParts() const {
    std::int64_t parts = 0;
    for (const Condition& event : events)
        parts += event.size();
    for (const SetQuestion& asked : questions) {
        for (const Condition& event : asked.events())
            parts += event.size();
    }
    return parts;
}

void Design::changeEvents(const std::function<void(Condition&)>& change) {
    for (Condition& event : events)
        event.changeEach(change);
    for (SetQuestion& asked : questions) {
        for (std::optional<Condition>* event : {&asked.of, &asked.other}) {
            if (*event)
                (*event)->changeEach(change);
        }
    }
}

void Design::followRenaming(const std::string& from, const std::string& to) {
    if (knows(from))
        return;
    for (Step& step : steps) {
        for (Entry& entry : step.entries)
            entry.after = step.isDependent() && entry.after == from ? to : entry.after;
    }
    changeEvents([&](Condition& event) {
        if (event.word == from && event.form <= Condition::Form::Count)
            event.word = to;
    });
    if (of == from)
        of = to;
    if (!wager || measure != Measure::Sequence)
        return;
    for (const auto& prize : std::exchange(wager->prizes, {})) {
        std::string result = ", " + prize.first + ", ";
        for (std::size_t at = 0; (at = result.find(", " + from + ", ", at)) != std::string::npos;
             at += to.size() + 2)
            result.replace(at + 2, from.size(), to);
        wager->prizes[result.substr(2, result.size() - 4)] = prize.second;
    }
}

std::vector<std::string> Design::labels() const {
    return pooled(*this).labels();
}

std::vector<std::string> Design::tags() const {
    return pooled(*this).tags();
}

bool usesValues(Measure measure) {
    return measure >= Measure::Sum && measure <= Measure::Range;
}

bool usesLabel(Measure measure) {
    return measure == Measure::Count || measure == Measure::Until;
}

std::optional<Measure> measureOfId(std::string_view id) {
    if (id.size() != 1 + idDigits || id.find_first_not_of(hexDigits, 1) < id.size() ||
        measureLetters.find(id.front()) == std::string_view::npos)
        return std::nullopt;
    return static_cast<Measure>(measureLetters.find(id.front()));
}

} // namespace parlour::lab
