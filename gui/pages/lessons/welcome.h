#pragma once

#include <functional>

class QWidget;

namespace parlour {

/// What the Lessons tab shows until there is a lesson: one way in for a teacher, and one for a pupil.
QWidget* makeWelcome(const std::function<void()>& setLesson, const std::function<void()>& openLesson);
/// The same, with the ready lessons as the teacher's first way.
QWidget* makeWelcome(const std::function<void()>& setLesson, const std::function<void()>& openLesson,
                     const std::function<void()>& offerUnit);

} // namespace parlour
