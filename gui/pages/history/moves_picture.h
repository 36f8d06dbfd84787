#pragma once

#include "core/games/match.h"
#include "gui/charts/chart.h"

namespace parlour {

/// The moves of a finished @p match as dice, cards and hands on felt, a tray for each seat. It paints nothing
/// for a game without pieces of its own, nor for more than 200 pieces. A game that has a sheet shows that.
Figure movesPicture(const Match& match);

} // namespace parlour
