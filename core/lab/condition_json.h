#pragma once

#include "core/lab/condition.h"

#include <nlohmann/json_fwd.hpp>

namespace parlour::lab {

/// Reads an event of a .parlour file. Throws an Error if its form is wrong; Condition::check() does the rest.
Condition readCondition(const nlohmann::json& value);
/// The reverse.
nlohmann::ordered_json writeCondition(const Condition& event);

} // namespace parlour::lab
