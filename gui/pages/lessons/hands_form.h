#pragma once

#include "core/statistics/lesson_results.h"

class QWidget;

namespace parlour {

/// Opens a form that offers the likely answers to the @p question at that place, without saying which is
/// right, and asks how many hands go up for each. It calls @p changed once they have been stored.
void askForHands(Database& database, const std::shared_ptr<const LessonResults>& results, int question,
                 QWidget* parent, std::function<void()> changed);

} // namespace parlour
