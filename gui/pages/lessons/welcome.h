#pragma once

#include <functional>

class QWidget;

namespace parlour {

/// What the Lessons tab shows until there is a lesson: one way in for a teacher, and one for a pupil.
QWidget* makeWelcome(const std::function<void()>& setLesson, const std::function<void()>& openLesson);

} // namespace parlour
