#pragma once

#include "core/statistics/lesson_results.h"
#include "gui/files/pdf_report.h"

namespace parlour {

/// For a lesson without questions: one page with a prediction, a tally table, empty axes and room to answer.
PdfReport worksheetOf(const std::shared_ptr<const LessonResults>& results);
/// The class's chart and frequency table, and the answer. It names no pupil.
PdfReport resultsSheetOf(const std::shared_ptr<const LessonResults>& results);

} // namespace parlour
