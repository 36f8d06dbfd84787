#pragma once

/// @file
/// @deprecated Each game now paints its own pieces.

#include "gui/games/card_drop/cards.h"
#include "gui/games/fruit_dice/prize_board.h"
#include "gui/games/rock_paper_scissors/hands.h"
