#pragma once

namespace parlour {

/// What a test of fairness is about, for its wording. Loaded dice can fit their odds, but are never fair.
/// With a Guess, the odds are not the true ones but a pupil's.
enum class Subject { Card, Die, Dice, Player, LoadedDie, LoadedDice, Experiment, Guess };

} // namespace parlour
