#pragma once

#include "core/games/match.h"

#include <span>

namespace parlour {

/// The chance that luck alone gives at least @p length losses running somewhere in that many @p rounds.
double chanceOfLosingRun(int length, int rounds);

/// How common it is, if the session against @p opponent ends in five or more losses running. A session is
/// the last of the @p rounds, oldest first, back to a break of half an hour.
std::optional<Message> describeLosingRun(std::span<const Match> rounds, const std::string& opponent);

} // namespace parlour
