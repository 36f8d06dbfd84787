#pragma once

#include "core/exchange/player_import.h"

namespace parlour {

/// Decides which of the new rows of a @p plan are players of the @p roster, beginning with the user's
/// ClassList::identities, and points out the near misses among the rest. No player is taken twice.
void matchPupils(std::vector<PlannedRow>& plan, const std::vector<Player>& roster,
                 const std::map<std::size_t, std::string>& identities);

} // namespace parlour
