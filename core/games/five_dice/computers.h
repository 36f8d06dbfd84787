#pragma once

#include "core/games/game_type.h"

namespace parlour::five_dice {

/// Gentle, Sharp and Perfect. Only Perfect needs the solver.
std::vector<ComputerPlayer> computers();

} // namespace parlour::five_dice
