#pragma once

#include "core/lessons/lesson.h"

namespace parlour {

/// One lesson of the unit that comes with Parlour.
struct ReadyLesson {
    Lesson lesson;          ///< Without an ID, a class or a time. A mystery in it has not been filled yet.
    Message aim;            ///< What the class is to learn.
    std::string gcse;       ///< Its place in England's GCSE subject content: "P3, P7".
    std::string commonCore; ///< The same in the Common Core standards: "7.SP.C.5".
};

/// The unit, in the order in which it is taught and in that @p language. The list is in
/// core/games/all_lessons.cpp, since it names games.
std::vector<ReadyLesson> readyLessons(const Language& language = {});

} // namespace parlour
