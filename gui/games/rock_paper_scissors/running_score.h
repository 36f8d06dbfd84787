#pragma once

#include "core/games/match.h"
#include "gui/charts/chart.h"

namespace parlour {

/// Wins minus losses over those of the @p rounds that were against @p opponent, with the band of luck.
Figure runningScore(const std::vector<Match>& rounds, const std::string& opponent);

} // namespace parlour
