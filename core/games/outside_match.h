#pragma once

#include "core/games/match.h"

#include <span>

namespace parlour {

/// What a file says that the moves of one seat came to.
struct Claim {
    std::int64_t score = 0;              ///< Seat::score.
    std::optional<Outcome> outcome = {}; ///< Nothing if the file does not say.
};

/// The one check on a finished @p match from a history file or a hand-in, so that whatever is let in can be
/// exported and imported again. It replays the match, settles it, and compares its first seats with the
/// @p claims. Throws IllegalMove, which names the seat.
void checkOutsideMatch(Match& match, std::span<const Claim> claims);

} // namespace parlour
