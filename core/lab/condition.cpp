#include "core/lab/condition.h"

#include "core/lab/design.h"
#include "core/text/input.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace parlour::lab {
namespace {

using Form = Condition::Form;

bool isWithin(const Condition& bounds, std::int64_t number) {
    return number >= bounds.from.value_or(number) && number <= bounds.to.value_or(number);
}

std::size_t labelCount(const Trial& trial) {
    std::set<std::string_view> labels;
    for (const Entry* entry : trial.drawn)
        labels.insert(entry->label);
    return labels.size();
}

Message describeCount(const Condition& count) {
    const std::int64_t least = count.from.value_or(0);
    if (count.to == 0)
        return message("Lab", "none is %1").arg(count.word);
    if (count.to == least)
        return (least == 1 ? message("Lab", "exactly one is %1") : message("Lab", "exactly %2 are %1"))
            .arg(count.word)
            .arg(least);
    if (!count.to)
        return (least == 1 ? message("Lab", "at least one is %1") : message("Lab", "at least %2 are %1"))
            .arg(count.word)
            .arg(least);
    return (least > 0        ? message("Lab", "from %3 to %2 are %1")
            : *count.to == 1 ? message("Lab", "at most one is %1")
                             : message("Lab", "at most %2 are %1"))
        .arg(count.word)
        .arg(*count.to)
        .arg(least);
}

Message describeResult(const Condition& result) {
    if (!result.to)
        return message("Lab", "the result is %1 or more").arg(result.from.value_or(0));
    if (!result.from)
        return message("Lab", "the result is %1 or less").arg(*result.to);
    return (result.from == result.to ? message("Lab", "the result is %1")
                                     : message("Lab", "the result is from %1 to %2"))
        .arg(*result.from)
        .arg(*result.to);
}

Message describeParts(const Condition& joined, const Design& design) {
    constexpr std::size_t mostWorded = 6;
    const Message pattern =
        joined.form == Form::And ? message("Lab", "%1 and %2") : message("Lab", "%1 or %2");
    Message all;
    for (std::size_t at = 0; at < std::min(joined.parts.size(), mostWorded + 1); ++at) {
        const Condition& part = joined.parts[at];
        Message words = at < mostWorded ? part.describe(design) : Message::verbatim("…");
        if (part.parts.size() > 1 && part.name.empty() && at < mostWorded)
            words = Message::join({Message::verbatim("("), words, Message::verbatim(")")}, "");
        all = at == 0 ? words : pattern.arg(all).arg(words);
    }
    return all;
}

void checkDraw(const Condition& event, const Design& design) {
    if (event.draw < 1 || event.draw > design.draws())
        throw Error(
            message("Lab", "There is no draw %1: a trial has %2.").arg(event.draw).arg(design.draws()));
    const auto fits = [&](const Entry& entry) {
        return event.form == Form::Label ? entry.label == event.word : entry.answersTo(event.word);
    };
    if (std::ranges::none_of(design.steps[design.stepOf(event.draw - 1)].entries, fits))
        throw Error(message("Lab", "No outcome of draw %1 has the label or tag “%2”.")
                        .arg(event.draw)
                        .arg(event.word));
}

void checkWithin(const Condition& event, const Design& design, int depth) {
    if (depth > Condition::depthLimit)
        throw Error(message("Lab", "An event can be at most %1 deep.").arg(Condition::depthLimit));
    checkedText(event.name, message("Lab", "An event’s name"));
    if (event.form == Form::Draw || event.form == Form::Label)
        checkDraw(event, design);
    if (event.form == Form::Count && !design.knows(event.word))
        throw Error(message("Lab", "No outcome has the label or tag “%1”.").arg(event.word));
    if ((event.form == Form::Result || event.form == Form::Even) && !design.givesNumbers())
        throw Error(message("Lab", "It asks about a number, but the results are not numbers."));
    if (event.from && event.to && event.from > event.to)
        throw Error(message("Lab", "“from” is more than “to”."));
    if (event.form >= Form::Not && event.parts.empty())
        throw Error(message("Lab", "“and” and “or” need at least one event to join."));
    for (const Condition& part : event.parts)
        checkWithin(part, design, depth + 1);
}

} // namespace

Condition Condition::join(Form form, std::vector<Condition> parts) {
    return form != Form::Not && parts.size() == 1 ? parts.front()
                                                  : Condition{.form = form, .parts = std::move(parts)};
}

bool Condition::holds(const Trial& trial) const {
    const auto partHolds = [&](const Condition& part) { return part.holds(trial); };
    const Entry* const drawn = draw >= 1 && draw <= std::ssize(trial.drawn) ? trial.drawn[draw - 1] : nullptr;
    switch (form) {
    case Form::Draw:
        return drawn && drawn->answersTo(word);
    case Form::Label:
        return drawn && drawn->label == word;
    case Form::Count: // without the draws, it is asked only where the result is this very count
        return isWithin(*this, trial.drawn.empty()
                                   ? trial.number.value_or(0)
                                   : std::ranges::count_if(trial.drawn, [this](const Entry* entry) {
                                         return entry->answersTo(word);
                                     }));
    case Form::Result:
        return trial.number && isWithin(*this, *trial.number);
    case Form::Even:
        return trial.number && *trial.number % 2 == 0;
    case Form::Same:
        return labelCount(trial) == 1;
    case Form::Different:
        return labelCount(trial) == trial.drawn.size();
    case Form::Not:
        return std::ranges::none_of(parts, partHolds);
    case Form::And:
        return std::ranges::all_of(parts, partHolds);
    default:
        return std::ranges::any_of(parts, partHolds);
    }
}

bool Condition::needsDraws(const Design& design) const {
    if (form >= Form::Not)
        return std::ranges::any_of(parts, [&](const Condition& part) { return part.needsDraws(design); });
    if (form == Form::Count)
        return design.measure != Measure::Count || design.of != word;
    return form != Form::Result && form != Form::Even;
}

Message Condition::describe(const Design& design) const {
    if (!name.empty())
        return Message::verbatim(name);
    switch (form) {
    case Form::Draw:
    case Form::Label:
        return message("Lab", "%1 is %2").arg(design.nameOfDraw(draw - 1)).arg(word);
    case Form::Count:
        return describeCount(*this);
    case Form::Result:
        return describeResult(*this);
    case Form::Even:
        return message("Lab", "the result is even");
    case Form::Same:
        return message("Lab", "all are the same");
    case Form::Different:
        return message("Lab", "all are different");
    case Form::Not:
        return parts.at(0).form == Form::Draw && parts[0].name.empty()
                   ? message("Lab", "%1 is not %2")
                         .arg(design.nameOfDraw(parts[0].draw - 1))
                         .arg(parts[0].word)
                   : message("Lab", "not (%1)").arg(parts[0].describe(design));
    default:
        return describeParts(*this, design);
    }
}

void Condition::check(const Design& design) const {
    checkWithin(*this, design, 1);
}

bool Condition::fits(const Design& design) const {
    try {
        check(design);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::int64_t Condition::size() const {
    std::int64_t all = 1;
    for (const Condition& part : parts)
        all += part.size();
    return all;
}

std::vector<std::string> Condition::words() const {
    std::vector<std::string> all;
    Condition(*this).changeEach([&](const Condition& each) {
        if (!each.word.empty() && std::ranges::count(all, each.word) == 0)
            all.push_back(each.word);
    });
    return all;
}

void Condition::changeEach(const std::function<void(Condition&)>& change) {
    change(*this);
    for (Condition& part : parts)
        part.changeEach(change);
}

// Written out, since Clang 14 crashes on the default for a type that holds itself.
bool Condition::operator==(const Condition& other) const {
    return std::tie(form, word, draw, from, to, parts, name) ==
           std::tie(other.form, other.word, other.draw, other.from, other.to, other.parts, other.name);
}

} // namespace parlour::lab
