#include "core/questions/record.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace parlour::quiz {

Record::Record(const Task& task, int place, std::span<const Answer> answers)
    : first(task.parts()), latest(task.parts()), isWritten(task.question.kind == Kind::Explain) {
    std::vector<int> misses(task.parts());
    for (const Answer& answer : answers) {
        if (answer.question != place || sawWorking)
            continue;
        sawWorking = answer.parts.empty();
        for (std::size_t part = 0; part < std::min(answer.parts.size(), task.parts()); ++part) {
            Mark mark;
            try {
                mark = answer.parts[part].empty() ? mark : task.mark(part, answer.parts[part]);
            } catch (const Error&) { // only a file that has been changed has such an answer
            }
            // To be sent back from a near miss would have told of the mystery, so the pupil had no other go.
            if (mark.verdict == Verdict::Again && !mark.plain.empty() && task.scenario->design().mystery)
                mark = {Verdict::Wrong, mark.plain};
            if (mark.verdict == Verdict::Again)
                continue;
            if (first[part].verdict == Verdict::Again)
                first[part] = mark;
            latest[part] = mark;
            sawWorking = sawWorking || (mark.verdict == Verdict::Wrong && ++misses[part] == missLimit);
        }
    }
}

Grade Record::grade() const {
    if (!isBegun())
        return Grade::None;
    if (isWritten)
        return !tick ? Grade::ToTick : *tick ? Grade::Right : Grade::Wrong;
    if (std::ranges::count(first, Verdict::Unmarked, &Mark::verdict) > 0)
        return Grade::Unmarked;
    return partsRight() == std::ssize(first) ? Grade::Right : partsRight() > 0 ? Grade::Partly : Grade::Wrong;
}

int Record::partsRight() const {
    return static_cast<int>(std::ranges::count(first, Verdict::Right, &Mark::verdict));
}

std::vector<Slip> Record::slips() const {
    std::vector<Slip> all;
    for (const Mark& mark : first) {
        if (mark.slip && std::ranges::count(all, *mark.slip) == 0)
            all.push_back(*mark.slip);
    }
    std::ranges::stable_sort(all, std::greater(),
                             [this](Slip slip) { return std::ranges::count(first, slip, &Mark::slip); });
    return all;
}

bool Record::isOpen(std::size_t part, bool givesFeedback) const {
    const Verdict verdict = latest.at(part).verdict;
    return !sawWorking && (verdict == Verdict::Again || (givesFeedback && verdict == Verdict::Wrong));
}

bool Record::isOver(bool givesFeedback) const {
    for (std::size_t part = 0; part < latest.size(); ++part) {
        if (isOpen(part, givesFeedback))
            return false;
    }
    return true;
}

bool Record::isBegun() const {
    return std::ranges::count(first, Verdict::Again, &Mark::verdict) < std::ssize(first);
}

Go::Go(const Task& task, const Record& record, bool givesFeedback, const std::vector<std::string>& typed,
       const Language& language)
    : parts(task.parts()) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!record.isOpen(part, givesFeedback) || (parts.size() > 1 && trim(typed.at(part)).empty()))
            continue;
        const Mark mark = task.mark(part, typed.at(part), language);
        if (mark.verdict == Verdict::Again)
            sentBack.emplace_back(part, mark.why);
        else if (mark.plain != record.latest[part].plain)
            parts[part] = mark.plain;
    }
}

bool Go::counts() const {
    return std::ranges::count(parts, "") < std::ssize(parts);
}

} // namespace parlour::quiz
