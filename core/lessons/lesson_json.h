#pragma once

#include "core/lessons/lesson.h"

/// @file
/// The text of the files that are handed out and handed in. Each reader throws an Error that names the cause.

namespace parlour {

/// What a .parlour file holds.
enum class FileKind { Experiment, Lesson, HandIn };

/// As far as the @p start of a file tells. It is an Experiment unless it says otherwise.
FileKind kindOfFile(std::string_view start);

/// Checks it too.
Lesson parseLesson(std::string_view json);
/// With the pupils' IDs and names, and nothing else of theirs.
std::string writeLesson(const Lesson& lesson);

/// A lesson for another teacher, without its class, its pupils or its ID. parseLesson() gives it back with an
/// empty Lesson::className.
std::string writePlan(Lesson lesson);

/// HandIn::matches() checks the trials.
HandIn parseHandIn(std::string_view json);
/// The reverse.
std::string writeHandIn(const HandIn& handIn);

/// The list that a hand-in has under "answers".
std::vector<quiz::Answer> parseAnswers(std::string_view json);
/// The reverse.
std::string writeAnswers(const std::vector<quiz::Answer>& answers);

} // namespace parlour
