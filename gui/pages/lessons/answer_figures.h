#pragma once

#include "core/statistics/answer_sheet.h"
#include "gui/charts/chart.h"

namespace parlour {

/// A bar for each group of answers to one question, with what may be said of it.
Figure groupsFigure(const AnswerSheet::Summary& summary);

/// A dot for each pupil's own estimate, on a scale of percentages, and the exact chance if that may be told.
Figure estimatesFigure(const AnswerSheet::Summary& summary, ChanceStyle style);

} // namespace parlour
