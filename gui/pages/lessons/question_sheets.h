#pragma once

#include "core/lessons/lesson.h"
#include "core/questions/task.h"
#include "gui/files/pdf_report.h"

/// @file
/// A lesson's questions on paper, in up to that many versions with fresh numbers. The first is the lesson as
/// it was set, and a lesson always gives the same others, so a key fits worksheets that were printed on
/// another day. Each takes a moment, and any thread may call it.

namespace parlour {

/// For pupils with no computer: the experiment, the questions with room to answer, and a table for the
/// trials.
PdfReport questionSheetsOf(const Lesson& lesson, const quiz::AnswerKey& key, int versions,
                           const Progress& progress = {});

/// For the teacher: the answers to those, with the working and the likely slips.
PdfReport answerKeysOf(const Lesson& lesson, const quiz::AnswerKey& key, int versions,
                       const Progress& progress = {});

} // namespace parlour
