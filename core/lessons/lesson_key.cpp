#include "core/lessons/lesson_key.h"

namespace parlour {

std::shared_ptr<const quiz::Scenario> scenarioOf(const Lesson& lesson, const Progress& progress) {
    const std::optional<lab::Design> design = lesson.design();
    return design ? std::make_shared<const quiz::Scenario>(*design, progress)
                  : std::make_shared<const quiz::Scenario>(lesson.experiment(), progress);
}

quiz::AnswerKey answerKeyOf(const Lesson& lesson, const Progress& progress) {
    return lesson.questions.empty()
               ? quiz::AnswerKey()
               : quiz::solveAll(lesson.questions, scenarioOf(lesson, progress), progress);
}

} // namespace parlour
