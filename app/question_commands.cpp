#include "app/question_commands.h"

#include "app/commands.h"
#include "core/formats/csv_writer.h"
#include "core/inbox/parlour_file.h"
#include "core/questions/task.h"
#include "gui/common/translation.h"

#include <algorithm>

namespace parlour {
namespace {

std::shared_ptr<const quiz::Scenario> scenarioInFile(const Options& options) {
    if (!options.named.contains("file"))
        throw UsageError(message("Commands", "The option --%1 needs a value.").arg("file"));
    const lab::Design design = readDesignFile(options.named["file"].toStdString());
    if (design.isVeiled())
        throw Error(message("Lab", "This is a mystery: its odds stay hidden until it is revealed."));
    return std::make_shared<const quiz::Scenario>(design);
}

/// Nothing unless its answer is one number or one word.
std::optional<quiz::Task> solveNumbered(const std::shared_ptr<const quiz::Scenario>& scenario,
                                        std::int64_t number) {
    const quiz::Question& question = scenario->design().questions.at(number - 1);
    if (question.kind > quiz::Kind::Likelier)
        return std::nullopt;
    return within(message("Lab", "Question %1").arg(number), [&] { return quiz::solve(question, scenario); });
}

std::string exactAnswerOf(const std::optional<quiz::Task>& task) {
    if (!task || !task->hasAnswer)
        return {};
    return task->blanks.empty() ? std::ranges::find_if(task->choices, &quiz::Choice::isRight)->id
                                : task->blanks.front().value.get_str();
}

} // namespace

void listQuestions(const Options& options) {
    const auto scenario = scenarioInFile(options);
    const lab::Design& design = scenario->design();
    std::vector<std::string> answers; // first, so that a refusal comes before any output
    while (answers.size() < design.questions.size())
        answers.push_back(exactAnswerOf(solveNumbered(scenario, std::ssize(answers) + 1)));
    CsvWriter csv(print);
    csv.headings({"number", "ask", "text", "answer"});
    for (std::int64_t at = 0; at < std::ssize(answers); ++at) {
        const quiz::Question& question = design.questions[at];
        csv.number(at + 1).raw(lab::idOf(question.kind));
        csv.text(quiz::wordingOf(question, design).render(installedLanguage())).raw(answers[at]).endRow();
    }
}

void markAnswer(const Options& options) {
    constexpr std::array verdicts{"right", "wrong", "again"};
    const std::optional<std::int64_t> number = parseInteger(options.words[1].toStdString());
    if (!number)
        throw UsageError(
            message("Commands", "Write this command as: %1").arg("parlour mark --file FILE NUMBER ANSWER"));
    const auto scenario = scenarioInFile(options);
    if (*number < 1 || *number > std::ssize(scenario->design().questions))
        throw Error(message("Commands", "There is no question %1: the file has %2.")
                        .arg(*number)
                        .arg(std::ssize(scenario->design().questions)));
    const std::optional<quiz::Task> task = solveNumbered(scenario, *number);
    if (!task || !task->hasAnswer)
        throw Error(message(
            "Commands", "Only a question that asks “chance”, “expect” or “likelier” can be marked here."));
    const std::string typed = options.words[2].toStdString();
    const quiz::Mark mark = task->mark(0, typed, installedLanguage());
    CsvWriter csv(print);
    csv.headings({"verdict", "slip"});
    csv.headings(
        {verdicts.at(static_cast<std::size_t>(mark.verdict)), mark.slip ? wordsOf(*mark.slip).id : ""});
}

} // namespace parlour
