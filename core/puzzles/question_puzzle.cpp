#include "core/puzzles/question_puzzle.h"

#include "core/lab/design_json.h"
#include "core/lessons/lesson_key.h"
#include "core/lessons/unit.h"
#include "core/questions/fresh_numbers.h"

#include <algorithm>

namespace parlour {
namespace {

using quiz::Kind;

constexpr int firstLevelWithNumbers = 3;

bool isOneDraw(const Lesson& lesson) {
    const std::optional<lab::Design> design = lesson.design();
    return design && design->draws() == 1 && design->measure == lab::Measure::Sequence;
}

/// Whether it is quick, marks itself, and makes sense without a class and its trials.
bool standsAlone(const quiz::Question& question, int level) {
    if (question.kind == Kind::Chance || question.kind == Kind::Expect)
        return level >= firstLevelWithNumbers;
    return question.kind == Kind::Likelier || question.kind == Kind::Likeliest ||
           (question.kind == Kind::Choose && question.right && !question.isAfterTrials);
}

/// Fresh numbers keep the weights in their order of size, so the likeliest colour would never change.
void shuffleWeights(Lesson& lesson, Random& random) {
    lab::Design design = lesson.design().value();
    std::vector<lab::Entry>& entries = design.steps.front().entries;
    for (int last = static_cast<int>(entries.size()) - 1; last > 0; --last)
        std::swap(entries[last].weight, entries[random.below(last + 1)].weight);
    lesson.definition = lab::writeDesign(design);
}

} // namespace

std::optional<QuestionPuzzle> makeQuestionPuzzle(int level, std::size_t earlier, Random& random,
                                                 const Language& language, const Progress& progress) {
    std::vector<ReadyLesson> unit = readyLessons(language);
    std::erase_if(unit, [](const ReadyLesson& each) {
        const std::optional<lab::Design> design = each.lesson.design();
        return rulesOf(each.lesson.type()).hasChoices() || (design && design->mystery);
    });
    if (unit.empty())
        return std::nullopt;
    const std::size_t place = std::max(level - firstLevelWithNumbers, 0) + earlier % 2;
    Lesson lesson = unit[std::min(place, unit.size() - 1)].lesson;
    if (isOneDraw(lesson))
        lesson.questions.push_back({Kind::Likeliest});
    std::erase_if(lesson.questions,
                  [level](const quiz::Question& each) { return !standsAlone(each, level); });
    if (lesson.questions.empty())
        return std::nullopt;
    lesson.questions = {lesson.questions[earlier / 2 % lesson.questions.size()]};
    lesson.questions.front().isAfterTrials = false;
    if (isOneDraw(lesson) && lesson.questions.front().text.empty())
        shuffleWeights(lesson, random);
    const quiz::AnswerKey fresh =
        quiz::freshVersions(answerKeyOf(lesson, progress), 2, random.next(), progress).back();
    if (lesson.design())
        lesson.definition = lab::writeDesign(fresh.scenario->design());
    quiz::Task task = fresh.tasks.front();
    if (level < firstLevelWithNumbers && task.question.note.empty()) // the usual working has fractions
        task.working = {message("Home", "The more there is of a colour, the likelier it is to come up.")};
    return QuestionPuzzle{std::move(lesson), std::make_shared<const quiz::Task>(std::move(task))};
}

} // namespace parlour
