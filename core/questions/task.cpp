#include "core/questions/task.h"

#include "core/lab/ready_designs.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace parlour::quiz {
namespace {

/// "one of each" is a thing and "draw 2 is red" a statement, so they take different sentences.
Message aboutEvent(const lab::Condition& event, const Message& ofThing, const Message& ofStatement,
                   const lab::Design& design) {
    return (event.name.empty() ? ofStatement : ofThing).arg(event.describe(design));
}

Message wordingOfChance(const Question& question, const lab::Design& design) {
    Message asked = aboutEvent(question.of.value(), message("Questions", "What is the chance of %1?"),
                               message("Questions", "What is the chance that %1?"), design);
    if (!question.other)
        return asked;
    return Message::join(
        {aboutEvent(*question.other, message("Questions", "You know that this has happened: %1."),
                    message("Questions", "You are told that %1."), design),
         asked},
        " ");
}

Message wordingOfDiagram(const Question& question) {
    const Message task = question.kind == Kind::Tree    ? message("Questions", "Fill in the tree.")
                         : question.kind == Kind::Table ? message("Questions", "Fill in the two-way table.")
                                                        : message("Questions", "Fill in the Venn diagram.");
    const Message numbers =
        question.trials == 0 ? message("Questions", "Give chances.")
        : question.kind == Kind::Tree
            ? message("Questions", "Give the numbers to expect out of %1, and the chance of each whole path.")
            : message("Questions", "Give the numbers to expect out of %1.");
    return Message::join({task, numbers.arg(Message::number(static_cast<double>(question.trials)))}, " ");
}

// Without the total, no number of draws would tell 2 and 1 from 4 and 2.
Message wordingOfInside(const lab::Design& design) {
    if (design.steps.size() != 1)
        return message("Lab", "How many of each?");
    const lab::Step& step = design.steps.front();
    return (step.device == lab::Device::Bag
                ? message("Questions", "The bag holds %1 in all. How many of each?")
                : message("Questions", "The outcomes share %1 equal chances. How many has each?"))
        .arg(step.weight());
}

void checkLength(std::string_view answer) {
    if (characterCount(answer) > Task::answerLimit)
        throw Error(message("Questions", "An answer can have at most %1 characters.")
                        .arg(std::int64_t{Task::answerLimit}));
}

Mark markGuess(const lab::Design& mystery, std::string_view typed) {
    lab::Design guess = mystery;
    std::istringstream words{std::string(typed)};
    Mark mark{.why = message("Questions", "Type a whole number for each.")};
    std::string plain;
    std::string word;
    bool isPossible = true;
    for (lab::Step& step : guess.steps) {
        for (lab::Entry& entry : step.entries) {
            entry.weight = words >> word ? parseInteger(word).value_or(-1) : -1;
            if (entry.weight < 0 || entry.weight > lab::Design::weightLimit)
                return mark;
            isPossible = isPossible && entry.weight > 0;
            plain += (plain.empty() ? "" : " ") + std::to_string(entry.weight);
        }
    }
    if (words >> word)
        return mark;
    return {isPossible && lab::isRightGuess(mystery, guess) ? Verdict::Right : Verdict::Wrong, plain};
}

Mark markChoice(const std::vector<Choice>& choices, std::string_view typed) {
    const auto chosen = std::ranges::find(choices, toLower(trim(typed)), &Choice::id);
    if (chosen == choices.end())
        return {.why = message("Questions", "Choose one of the answers.")};
    return {chosen->isRight ? Verdict::Right : Verdict::Wrong, chosen->id};
}

Mark markWords(std::string_view typed) {
    const std::string words = collapseSpaces(typed);
    if (words.empty())
        return {.why = message("Questions", "Write a sentence or two.")};
    return {Verdict::Unmarked, checkedText(words, message("Questions", "An answer"), Task::wordsLimit)};
}

} // namespace

std::pair<std::int64_t, std::int64_t> Probe::count(const std::vector<lab::Case>& seen) const {
    std::pair<std::int64_t, std::int64_t> times;
    for (const lab::Case& each : seen) {
        const std::int64_t counted = !among || among(each) ? each.seen : 0;
        times.first += happens(each) ? counted : 0;
        times.second += counted;
    }
    return times;
}

Mark Task::mark(std::size_t part, std::string_view typed, const Language& language) const {
    if (question.kind == Kind::Explain)
        return markWords(typed);
    checkLength(trim(typed));
    Mark mark = !blanks.empty()                 ? blanks.at(part).mark(typed, language)
                : question.kind == Kind::Inside ? markGuess(scenario->design(), typed)
                                                : markChoice(choices, typed);
    if (mark.plain.empty())
        return mark;
    checkLength(mark.plain); // it may be the longer, and is marked again when it is read
    return hasAnswer ? mark : Mark{Verdict::Unmarked, mark.plain};
}

Message Task::nameOf(const std::string& plain) const {
    if (const auto chosen = std::ranges::find(choices, plain, &Choice::id); chosen != choices.end())
        return chosen->name;
    if (question.kind == Kind::Inside) {
        std::vector<Message> counts = contentsToGuess(scenario->design());
        std::istringstream words(plain);
        for (std::string word; Message & each : counts) {
            words >> word;
            const bool isNumeral = parseInteger(each.render()).has_value(); // or it would read as a product
            each = Message::join(
                {Message::verbatim(word), isNumeral ? message("Lessons", "“%1”").arg(each) : each}, " × ");
        }
        return Message::join(std::move(counts), ", ");
    }
    const std::size_t point = plain.find('.');
    if (blanks.empty() || point == std::string::npos || plain.size() > 15) // a double has no more digits
        return Message::verbatim(plain);
    const bool isPercent = plain.ends_with('%');
    const Message number = Message::number(mpq_class(valueOfPlain(plain) * (isPercent ? 100 : 1)).get_d(),
                                           static_cast<int>(plain.size() - point) - (isPercent ? 2 : 1));
    return isPercent ? message("Odds", "%1%").arg(number) : number;
}

std::vector<std::string> Task::likelyAnswers() const {
    constexpr std::size_t mostNumbers = 6;
    std::vector<std::string> answers;
    for (const Choice& choice : choices) {
        if (choice.isListed)
            answers.push_back(choice.id);
    }
    if (blanks.size() != 1 || !hasAnswer)
        return answers;
    const Blank& blank = blanks.front();
    std::set<mpq_class> numbers{blank.value};
    for (auto slip = blank.slips.begin(); slip != blank.slips.end() && numbers.size() < mostNumbers; ++slip)
        numbers.insert(slip->second);
    for (const int parts : {2, 4, 1}) { // an even chance has no slips, and alone it would give itself away
        if (numbers.size() < 3)
            numbers.insert(mpq_class(toBig(std::max<std::int64_t>(blank.trials, 1))) / parts);
    }
    for (const mpq_class& number : numbers) {
        std::string text = blank.write(number, scenario->design().shown).render();
        if (const std::size_t rounded = text.find("≈"); rounded != std::string::npos)
            text.erase(rounded, std::string_view("≈").size());
        if (Blank{.value = number, .trials = blank.trials}.mark(text).verdict !=
            Verdict::Right) // as "≈1/1158"
            text = number.get_str();
        if (const Mark read = blank.mark(text); read.verdict != Verdict::Again && text.size() <= answerLimit)
            answers.push_back(read.plain);
    }
    return answers;
}

Message wordingOf(const Question& question, const lab::Design& design) {
    if (!question.text.empty())
        return Message::verbatim(question.text);
    switch (question.kind) {
    case Kind::Chance:
        return wordingOfChance(question, design);
    case Kind::Expect:
        return aboutEvent(question.of.value(),
                          message("Questions", "In %2 trials, how many times would you expect %1?"),
                          message("Questions", "In %2 trials, how many times would you expect that %1?"),
                          design)
            .arg(Message::number(static_cast<double>(question.trials)));
    case Kind::Likelier:
        return message("Questions", "Which is likelier: “%1” or “%2”?")
            .arg(question.of.value().describe(design))
            .arg(question.other.value().describe(design));
    case Kind::Likeliest:
        return message("Questions", "Which result is the likeliest?");
    case Kind::Inside:
        return wordingOfInside(design);
    case Kind::Move:
        return message("Questions", "What is the best choice here?");
    case Kind::Choose:
        return message("Questions", "Choose one.");
    case Kind::Explain:
        return message("Questions", "Did your trials go as you expected? Explain why, or why not.");
    default:
        return wordingOfDiagram(question);
    }
}

std::vector<Message> contentsToGuess(const lab::Design& design) {
    std::vector<Message> names;
    for (const lab::Step& step : design.steps) {
        for (const lab::Entry& entry : step.entries)
            names.push_back(entry.after.empty()
                                ? Message::verbatim(entry.label)
                                : message("Lab", "%1, after %2").arg(entry.label).arg(entry.after));
    }
    return names;
}

} // namespace parlour::quiz
