#pragma once

#include "core/games/rock_paper_scissors/hand.h"

#include <span>

namespace parlour {

/// The player's strongest habit in these @p rounds, with its true counts, or that none has been found.
///
/// Two dozen habits are tried, and again after every round, so one is named only when luck is a very poor
/// explanation: 14 times out of 19 is just enough.
Message describeHabit(std::span<const Round> rounds);

/// The lead, either way, that luck alone stays within 95 times in 100 after that many @p rounds.
double luckyLead(double rounds);

} // namespace parlour
