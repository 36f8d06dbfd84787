#pragma once

#include "core/statistics/lesson_results.h"
#include "gui/files/pdf_report.h"

namespace parlour {

/// For a pupil to fill in: the lesson's questions or, without any, one page with a prediction, a tally table,
/// empty axes and room to answer.
PdfReport worksheetOf(const std::shared_ptr<const LessonResults>& results);
/// The class's chart and frequency table, and the answer. It names no pupil.
PdfReport resultsSheetOf(const std::shared_ptr<const LessonResults>& results);

} // namespace parlour
