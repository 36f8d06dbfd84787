#pragma once

#include "core/exchange/player_import.h"

namespace parlour {

/// Tells the pupils of @p list from its other rows. Each pupil is New, since no roster has been looked at.
std::vector<PlannedRow> readPupils(const ClassList& list);

} // namespace parlour
