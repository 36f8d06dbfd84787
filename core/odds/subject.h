#pragma once

namespace parlour {

/// What a test of fairness is about, for its wording. Loaded dice can fit their odds, but are never fair.
enum class Subject { Card, Die, Dice, Player, LoadedDie, LoadedDice };

} // namespace parlour
