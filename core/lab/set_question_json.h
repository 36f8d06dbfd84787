#pragma once

#include "core/lab/set_question.h"

#include <nlohmann/json_fwd.hpp>

namespace parlour::lab {

/// Reads the list of questions of a .parlour file. Throws an Error if the form of one is wrong;
/// checkQuestions() does the rest.
std::vector<SetQuestion> readQuestions(const nlohmann::json& list);
/// The reverse.
nlohmann::ordered_json writeQuestions(const std::vector<SetQuestion>& questions);

} // namespace parlour::lab
