#pragma once

#include "core/statistics/lesson_results.h"
#include "gui/charts/chart.h"

namespace parlour {

/// A bar with its count for each result, and the votes below them, to be read from across a room. If it
/// @p showsOdds, a line over each bar marks the count that the exact odds expect.
Figure lessonFigure(const std::shared_ptr<const LessonResults>& results, bool showsOdds);

/// "7A · Tuesday, 22 December 2026 · 2d6 · 30 trials each".
QString describeLesson(const Lesson& lesson);

} // namespace parlour
