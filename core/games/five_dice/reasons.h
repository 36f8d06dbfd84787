#pragma once

#include "core/games/coach.h"
#include "core/games/five_dice/turn_plan.h"

namespace parlour::five_dice {

/// Why @p move is the best of a @p plan for the turn in @p position. In the ending, the mover has that
/// @p chance of winning after it.
Coach::Explanation explainMove(const FiveDicePosition& position, int move, const TurnPlan& plan,
                               std::optional<double> chance);

} // namespace parlour::five_dice
