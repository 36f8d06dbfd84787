// The solve() of task.h, kind by kind.

#include "core/questions/chance_blank.h"
#include "core/questions/diagrams.h"
#include "core/questions/moves.h"
#include "core/questions/working.h"

#include <algorithm>

namespace parlour::quiz {
namespace {

using namespace lab;

Probe probeOf(const Scenario& scenario, const Condition& event) {
    return {event.describe(scenario.design()), scenario.eventOf(event).holds};
}

void solveNumber(Task& task, const Progress& progress) {
    const Question& question = task.question;
    const Scenario& scenario = *task.scenario;
    const Condition& of = question.of.value();
    const std::vector<Case> cases = scenario.casesFor(question.events(), progress);
    const std::optional<Blank> chance = chanceBlank(scenario, cases, of, question.other, progress);
    if (!chance && !scenario.design().mystery) // there, a refusal would tell of the weights
        throw Error(message("Lab", "What is given can never happen."));
    const Blank& blank = task.blanks.emplace_back(chance.value_or(Blank()).outOf(question.trials));
    task.probes = {probeOf(scenario, of)};
    if (question.other)
        task.probes.front().among = scenario.eventOf(*question.other).holds;
    task.hasAnswer = chance.has_value();
    if (!chance)
        return;
    task.answer = blank.write(blank.value, scenario.design().shown);
    task.working = workingOfChance(scenario, cases, of, question.other);
    if (question.trials > 0)
        task.working.push_back(message("Questions", "%1 of %2 is %3")
                                   .arg(chance->write(chance->value, scenario.design().shown))
                                   .arg(Message::number(static_cast<double>(question.trials)))
                                   .arg(task.answer));
}

void solveLikelier(Task& task, const Progress& progress) {
    const Scenario& scenario = *task.scenario;
    std::vector<mpq_class> chances;
    for (const Condition& event : task.question.events()) {
        const std::vector<Case> cases = scenario.casesFor({event}, progress);
        task.probes.push_back(probeOf(scenario, event));
        chances.emplace_back(mpq_class(waysOf(cases, task.probes.back().happens)) / waysOf(cases));
        std::ranges::move(workingOfChance(scenario, cases, event, {}), std::back_inserter(task.working));
    }
    task.choices = {{"first", task.probes[0].name, chances[0] > chances[1]},
                    {"second", task.probes[1].name, chances[0] < chances[1]},
                    {"same", message("Questions", "They are equally likely"), chances[0] == chances[1]}};
}

void solveLikeliest(Task& task) {
    constexpr std::int64_t mostResults = 100;
    const Scenario& scenario = *task.scenario;
    std::map<std::int64_t, mpz_class> ways;
    for (const Case& each : scenario.listed())
        ways[each.result] += each.ways;
    // To leave out what cannot happen would tell of a mystery.
    const Range range = scenario.range();
    for (std::int64_t result = range.lowest;
         scenario.design().mystery && result <= std::min(range.highest, range.lowest + mostResults); ++result)
        ways[result];
    if (scenario.listed().empty() || std::ssize(ways) > mostResults)
        throw Error(
            message("Questions", "There can be at most %1 results to choose among.").arg(mostResults));
    const mpz_class most =
        std::ranges::max_element(ways, {}, [](const auto& each) { return each.second; })->second;
    const bool isEven = most * toBig(std::ssize(ways)) == waysOf(scenario.listed());
    for (const auto& each : ways) {
        task.choices.push_back(
            {std::to_string(each.first), scenario.nameOf(each.first), each.second == most && !isEven});
        task.probes.push_back({scenario.nameOf(each.first),
                               [result = each.first](const Case& one) { return one.result == result; }});
    }
    task.choices.push_back({"same", message("Questions", "They are equally likely"), isEven});
    task.working = {(isEven ? message("Questions", "Each has a chance of %1.")
                            : message("Questions", "That has a chance of %1, and no other result has more."))
                        .arg(ChanceWriter{scenario.design().shown}.write(most, waysOf(scenario.listed())))};
}

void solveInside(Task& task) {
    constexpr std::int64_t mostEntries = 12;
    const Design& design = task.scenario->design();
    if (!design.mystery)
        throw Error(message("Questions", "Only a mystery has contents to guess."));
    if (std::ssize(contentsToGuess(design)) > mostEntries)
        throw Error(message("Lab", "A guess can be made for at most %1 outcomes.").arg(mostEntries));
    std::string weights;
    for (const Step& step : design.steps) {
        for (const Entry& entry : step.entries)
            weights += std::to_string(entry.weight) + ' ';
    }
    task.answer = task.nameOf(weights);
}

void solveKind(Task& task, const Progress& progress) {
    const Question& question = task.question;
    switch (question.kind) {
    case Kind::Chance:
    case Kind::Expect:
        return solveNumber(task, progress);
    case Kind::Likelier:
        return solveLikelier(task, progress);
    case Kind::Tree:
        return solveTree(task);
    case Kind::Table:
    case Kind::Venn:
        return solveRegions(task, progress);
    case Kind::Likeliest:
        return solveLikeliest(task);
    case Kind::Inside:
        return solveInside(task);
    case Kind::Move:
        return solveMove(task, progress);
    default:
        for (std::int64_t place = 0; place < std::ssize(question.options); ++place)
            task.choices.push_back({std::to_string(place + 1), Message::verbatim(question.options[place]),
                                    place == question.right});
        task.hasAnswer = question.right.has_value();
    }
}

} // namespace

Task solve(const Question& question, const std::shared_ptr<const Scenario>& scenario,
           const Progress& progress) {
    constexpr std::size_t mostNamed = 6;
    Task task{.question = question,
              .scenario = scenario,
              .wording = wordingOf(question, scenario->design()),
              .hasAnswer = true};
    solveKind(task, progress);
    std::vector<Message> right;
    for (const Choice& choice : task.choices) {
        if (choice.isRight && right.size() <= mostNamed)
            right.push_back(right.size() < mostNamed ? choice.name : Message::verbatim("…"));
    }
    if (!right.empty())
        task.answer = Message::join(std::move(right), " · ");
    if (!question.note.empty())
        task.working.push_back(Message::verbatim(question.note));
    if (task.isVeiled()) {
        task.hasAnswer = false;
        task.answer = {};
        task.working.clear();
        for (Blank& blank : task.blanks)
            blank.working = blank.written = {};
    }
    return task;
}

AnswerKey solveAll(const std::vector<Question>& questions, const std::shared_ptr<const Scenario>& scenario,
                   const Progress& progress) {
    std::vector<Task> tasks;
    for (const Question& question : questions) {
        progress.checkStop();
        tasks.push_back(within(message("Lab", "Question %1").arg(std::ssize(tasks) + 1),
                               [&] { return solve(question, scenario, progress); }));
    }
    return {scenario, std::move(tasks)};
}

} // namespace parlour::quiz
