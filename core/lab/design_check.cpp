// Design::check(), and the limits of which it knows.

#include "core/chance/formula.h"
#include "core/lab/design.h"
#include "core/text/input.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace parlour::lab {
namespace {

void checkEntry(const Entry& entry, Measure measure) {
    requiredText(entry.label, message("Lab", "A label"));
    checkedRange(entry.weight, message("Lab", "The weight of “%1”").arg(entry.label), 1, Design::weightLimit);
    if (!entry.colour.empty() && (entry.colour.size() != 7 || entry.colour[0] != '#' ||
                                  entry.colour.find_last_not_of("0123456789abcdef") != 0))
        throw Error(message("Lab", "The colour of “%1” must be written like #f7c531.").arg(entry.label));
    if (usesValues(measure) && !entry.worth())
        throw Error(message("Lab", "“%1” is not a whole number, so it needs a value for what is recorded.")
                        .arg(entry.label));
    if (entry.tags.size() > Entry::tagLimit)
        throw Error(message("Lab", "“%1” can have at most %2 tags.").arg(entry.label).arg(Entry::tagLimit));
    for (const std::string& tag : entry.tags)
        requiredText(tag, message("Lab", "A tag of “%1”").arg(entry.label));
}

void checkDevice(const Step& device, Measure measure) {
    std::set<std::string_view> labels;
    for (const Entry& entry : device.entries) {
        checkEntry(entry, measure);
        if (!labels.insert(entry.label).second)
            throw Error(message("Lab", "The label “%1” is there twice.").arg(entry.label));
    }
    if (!device.replaces && device.draws > device.weight())
        throw Error(message("Lab", "It has more draws than counters."));
}

void checkLists(const std::vector<Step>& devices, const Step* before) {
    if (!before)
        throw Error(message("Lab", "The first step cannot have “after”, since no step comes before it."));
    const std::vector<std::string> labels = before->labels();
    std::vector<std::string> lists;
    lists.reserve(devices.size());
    for (const Step& device : devices)
        lists.push_back(device.entries.front().after);
    for (const std::string& label : labels) {
        if (std::ranges::find(lists, label) == lists.end())
            throw Error(message("Lab", "“after” has no outcomes for “%1”.").arg(label));
    }
    for (const std::string& list : lists) {
        if (std::ranges::find(labels, list) == labels.end())
            throw Error(
                message("Lab", "“after” has a list for “%1”, which the step before cannot give.").arg(list));
    }
    if (lists != labels)
        throw Error(
            message("Lab", "“after” must have one list for each label of the step before, in order."));
}

void checkStep(const Step& step, const Step* before, Measure measure) {
    if (step.entries.empty())
        throw Error(message("Lab", "It has no outcomes."));
    checkedText(step.name, message("Lab", "Its name"));
    checkedRange(std::ssize(step.entries), message("Lab", "The number of outcomes"), 1, Design::entryLimit);
    checkedRange(step.draws, message("Lab", "The number of draws"), 1, Design::drawLimit);
    const std::vector<Step> devices = step.devices();
    if (!step.isDependent() && devices.size() == 1)
        return checkDevice(step, measure);
    checkLists(devices, before);
    for (const Step& device : devices)
        within(message("Lab", "After “%1”").arg(device.entries.front().after),
               [&] { checkDevice(device, measure); });
}

void checkEvents(const Design& design) {
    checkedRange(std::ssize(design.events), message("Lab", "The number of events"), 0, Design::eventLimit);
    checkedRange(design.eventParts(), message("Lab", "The number of parts in all the events"), 0,
                 Design::partLimit);
    for (std::int64_t number = 0; const Condition& event : design.events)
        within(message("Lab", "Event %1").arg(++number), [&] { event.check(design); });
    checkQuestions(design.questions, design);
}

/// The most that a result, or a value on the way to it, can lie from 0.
double reachOf(const Design& design) {
    if (design.measure == Measure::Sequence)
        return design.sequences();
    const bool multiplies = design.measure == Measure::Product;
    double reach = multiplies ? 1 : 0;
    for (const Step& step : design.steps) {
        double largest = 1;
        for (const Entry& entry : step.entries)
            largest = std::max(largest, std::abs(static_cast<double>(entry.worth().value_or(0))));
        const auto draws = static_cast<double>(step.draws);
        if (multiplies)
            reach *= std::pow(largest, draws);
        else if (usesValues(design.measure))
            reach = design.measure == Measure::Sum ? reach + largest * draws : std::max(reach, largest);
    }
    return reach;
}

} // namespace

void Design::check() const {
    constexpr std::size_t questionLimit = 1000;
    requiredText(title, message("Lab", "The title"));
    checkedText(question, message("Lab", "The question"), questionLimit);
    checkedRange(std::ssize(steps), message("Lab", "The number of steps"), 1, stepLimit);
    for (std::size_t at = 0; at < steps.size(); ++at)
        within(message("Lab", "Step %1").arg(static_cast<std::int64_t>(at + 1)),
               [&] { checkStep(steps[at], at > 0 ? &steps[at - 1] : nullptr, measure); });
    checkedRange(draws(), message("Lab", "The number of draws in all"), 1, drawLimit);
    if (usesLabel(measure) && !knows(of))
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
    checkEvents(*this);
}

} // namespace parlour::lab
