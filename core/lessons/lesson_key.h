#pragma once

#include "core/lessons/lesson.h"
#include "core/questions/task.h"

namespace parlour {

/// What the questions of a checked @p lesson are about. It may take seconds to work out.
std::shared_ptr<const quiz::Scenario> scenarioOf(const Lesson& lesson, const Progress& progress = {});

/// Its questions, worked out. Throws an Error that names one which cannot be answered.
quiz::AnswerKey answerKeyOf(const Lesson& lesson, const Progress& progress = {});

} // namespace parlour
