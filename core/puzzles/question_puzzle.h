#pragma once

#include "core/lessons/lesson.h"
#include "core/questions/task.h"

namespace parlour {

/// A question about one of the Lab's experiments, or about some dice.
struct QuestionPuzzle {
    Lesson lesson;                          ///< It has the experiment, with the fresh numbers.
    std::shared_ptr<const quiz::Task> task; ///< It has one part, and a right answer.
};

/// A question of the ready lessons with fresh numbers, in that @p language. The higher the @p level, the
/// later the lesson; at the first two levels nothing has to be typed. The questions of a level take turns, by
/// the number of @p earlier ones. Nothing if there are no such lessons.
std::optional<QuestionPuzzle> makeQuestionPuzzle(int level, std::size_t earlier, Random& random,
                                                 const Language& language = {},
                                                 const Progress& progress = {});

} // namespace parlour
