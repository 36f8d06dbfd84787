#pragma once

#include "core/games/game_type.h"
#include "core/odds/distribution.h"

namespace parlour {

/// The exact chances of the ways in which a match can end.
struct Chances {
    /// Each seat's outright win, then a tie. For a player who is alone: above zero, below it, then on it.
    std::vector<mpz_class> ways;
    mpz_class outOf; ///< All the ways.
};

/// The chances from where @p match stands, in a game with GameType::scoreDie and somebody seated.
Chances chancesFromHere(const GameType& type, const Match& match);

/// How rare the result of a finished match was: "1 game in 9 is a tie". @p first is the odds of the game's
/// first experiment, or null if they are not known, when the sentence may be empty.
Message rarity(const GameType& type, const Match& match, const Distribution* first);

} // namespace parlour
