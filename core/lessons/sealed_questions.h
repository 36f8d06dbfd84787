#pragma once

#include "core/lab/set_question_json.h"

/// @file
/// Questions as a file that is handed out has them. What a teacher has supplied is under a mask, which keeps
/// it from a pupil who opens the file in an editor, though not from a programmer.

namespace parlour {

/// As lab::writeQuestions(), with the right option and the teacher's answer masked by that @p lessonId.
nlohmann::ordered_json writeSealedQuestions(std::vector<lab::SetQuestion> questions,
                                            const std::string& lessonId);
/// The reverse. Throws an Error if a seal has been changed.
std::vector<lab::SetQuestion> readSealedQuestions(const nlohmann::json& list, const std::string& lessonId);

} // namespace parlour
