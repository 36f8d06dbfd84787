#include "core/lab/design.h"

#include "core/chance/formula.h"
#include "core/chance/hash.h"
#include "core/chance/random.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <cmath>
#include <set>
#include <utility>

namespace parlour::lab {
namespace {

constexpr std::string_view measureLetters = "scdaphru";
constexpr std::size_t idDigits = 8;
constexpr std::string_view hexDigits = "0123456789abcdef";

std::uint64_t hashOfWord(std::string_view word, std::uint64_t salt) {
    return trim(word).empty() ? 0 : hashOf(foldCase(collapseSpaces(word, "")), salt);
}

void checkStep(const Step& step, Measure measure) {
    if (step.entries.empty())
        throw Error(message("Lab", "It has no outcomes."));
    checkedRange(std::ssize(step.entries), message("Lab", "The number of outcomes"), 1, Design::entryLimit);
    checkedRange(step.draws, message("Lab", "The number of draws"), 1, Design::drawLimit);
    std::set<std::string_view> labels;
    for (const Entry& entry : step.entries) {
        requiredText(entry.label, message("Lab", "A label"));
        if (!labels.insert(entry.label).second)
            throw Error(message("Lab", "The label “%1” is there twice.").arg(entry.label));
        checkedRange(entry.weight, message("Lab", "The weight of “%1”").arg(entry.label), 1,
                     Design::weightLimit);
        if (!entry.colour.empty() &&
            (entry.colour.size() != 7 || entry.colour.find_last_not_of(hexDigits) != 0 ||
             entry.colour[0] != '#'))
            throw Error(message("Lab", "The colour of “%1” must be written like #f7c531.").arg(entry.label));
        if (usesValues(measure) && !entry.worth())
            throw Error(
                message("Lab", "“%1” is not a whole number, so it needs a value for what is recorded.")
                    .arg(entry.label));
    }
    if (!step.replaces && step.draws > step.weight())
        throw Error(message("Lab", "It has more draws than counters."));
}

/// The most that a result, or a value on the way to it, can lie from 0.
double reachOf(const Design& design) {
    const bool multiplies = design.measure == Measure::Product || design.measure == Measure::Sequence;
    double reach = multiplies ? 1 : 0;
    for (const Step& step : design.steps) {
        double largest = 1;
        for (const Entry& entry : step.entries)
            largest = std::max(largest, std::abs(static_cast<double>(entry.worth().value_or(0))));
        const auto draws = static_cast<double>(step.draws);
        if (design.measure == Measure::Sequence)
            reach *= std::pow(static_cast<double>(step.entries.size()), draws);
        else if (design.measure == Measure::Product)
            reach *= std::pow(largest, draws);
        else if (usesValues(design.measure))
            reach = design.measure == Measure::Sum ? reach + largest * draws : std::max(reach, largest);
    }
    return reach;
}

} // namespace

std::optional<std::int64_t> Entry::worth() const {
    return value ? value : parseInteger(label);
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

void Design::check() const {
    constexpr std::size_t questionLimit = 1000;
    requiredText(title, message("Lab", "The title"));
    checkedText(question, message("Lab", "The question"), questionLimit);
    checkedRange(std::ssize(steps), message("Lab", "The number of steps"), 1, stepLimit);
    for (std::size_t at = 0; at < steps.size(); ++at) {
        try {
            checkStep(steps[at], measure);
        } catch (const Error& error) {
            throw Error(
                message("Lab", "Step %1: %2").arg(static_cast<std::int64_t>(at + 1)).arg(error.reason()));
        }
    }
    checkedRange(draws(), message("Lab", "The number of draws in all"), 1, drawLimit);
    if (usesLabel(measure) && std::ranges::count(labels(), of) == 0)
        throw Error(
            of.empty() ? message("Lab", "What is recorded needs a label to look for, under “of”.")
                       : message("Lab", "No outcome has the label “%1”, which is to be looked for.").arg(of));
    if (reachOf(*this) > Formula::valueLimit)
        throw Error(
            measure == Measure::Sequence
                ? message(
                      "Lab",
                      "The draws can come in more than 10^15 orders, which is the limit. Record something else, or draw less often.")
                : message("Notation", "Every value on the way to the total must be within ±10^15."));
    if (wager) {
        checkedRange(wager->stake, message("Lab", "The stake"), 0, Wager::limit);
        for (const auto& prize : wager->prizes)
            checkedRange(prize.second, message("Lab", "A prize"), 0, Wager::limit);
    }
}

std::string Design::id() const {
    std::uint64_t hash = hashOf(family, mystery ? mystery->salt : 0);
    for (const Step& step : steps) {
        hash = hashOf(std::to_string(step.draws) + (step.replaces ? '+' : '-'), hash);
        for (const Entry& entry : step.entries) {
            hash = hashOf((family.empty() ? entry.label : "") +
                              (usesLabel(measure) && entry.label == of ? '\t' : '\n') +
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
    double all = 1;
    for (const Step& step : steps)
        all *= std::pow(static_cast<double>(step.entries.size()), static_cast<double>(step.draws));
    return all;
}

void Design::followRenaming(const std::string& from, const std::string& to) {
    if (std::ranges::count(labels(), from) > 0)
        return;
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
    std::vector<std::string> all;
    std::set<std::string_view> known;
    for (const Step& step : steps) {
        for (const Entry& entry : step.entries) {
            if (known.insert(entry.label).second)
                all.push_back(entry.label);
        }
    }
    return all;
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
