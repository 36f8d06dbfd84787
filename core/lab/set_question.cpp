#include "core/lab/set_question.h"

#include "core/lab/design.h"
#include "core/text/input.h"

#include <array>

namespace parlour::lab {

std::vector<Condition> SetQuestion::events() const {
    std::vector<Condition> all;
    for (const std::optional<Condition>* event : {&of, &other}) {
        if (*event)
            all.push_back(**event);
    }
    return all;
}

void SetQuestion::check(const Design& design) const {
    checkedText(text, message("Lab", "The question"), textLimit);
    checkedText(note, message("Questions", "Its answer"), textLimit);
    if ((needsEvent() && !of) || (needsTwoEvents() && !other))
        throw Error(message("Questions", "It lacks an event to ask about."));
    for (const Condition& event : events())
        event.check(design);
    checkedRange(trials, message("Odds", "The number of trials"), kind == Kind::Expect ? 1 : 0, trialLimit);
    if (kind != Kind::Choose)
        return;
    checkedRange(std::ssize(options), message("Questions", "The number of options"), 2, optionLimit);
    for (const std::string& option : options)
        requiredText(option, message("Questions", "An option"));
    if (right)
        checkedRange(*right + 1, message("Questions", "The number of the right option"), 1,
                     std::ssize(options));
}

void checkQuestions(const std::vector<SetQuestion>& questions, const Design& design) {
    checkedRange(std::ssize(questions), message("Lab", "The number of questions"), 0, Design::eventLimit);
    std::int64_t parts = 0;
    for (const SetQuestion& asked : questions) {
        for (const Condition& event : asked.events())
            parts += event.size();
    }
    checkedRange(parts, message("Lab", "The number of parts in all the events"), 0, Design::partLimit);
    for (std::int64_t number = 0; const SetQuestion& asked : questions)
        within(message("Lab", "Question %1").arg(++number), [&] { asked.check(design); });
}

std::string_view idOf(SetQuestion::Kind kind) {
    static constexpr std::array ids{"chance",    "expect", "likelier", "tree",   "table",  "venn",
                                    "likeliest", "inside", "move",     "choose", "explain"};
    return ids.at(static_cast<std::size_t>(kind));
}

} // namespace parlour::lab
