#pragma once

namespace parlour {

/// What a test of fairness is about, for its wording.
enum class Subject { Card, Die, Dice, Player };

} // namespace parlour
