#pragma once

#include "core/coach/match_coach.h"
#include "core/players/player.h"
#include "core/storage/puzzle_store.h"

namespace parlour {

class HistoryStore;

/// A choice to be made at a game's table.
struct ChoicePuzzle {
    Match match;      ///< Up to the choice.
    MatchCoach coach; ///< It knows that position.
    /// What the player chose in their own match, or else what a weaker computer would choose.
    int tempting = 0;
    OwnChoice own = {}; ///< Where it came from.
};

/// The games in which choices can be set as puzzles, in the order of the list of games.
std::vector<const GameType*> gamesWithPuzzles();

/// A position of one of those games for that @p player, in which the tempting choice is clearly not the best.
/// At a low @p level the best choice stands far ahead, and a rule of thumb finds it. Nothing if none turns
/// up.
std::optional<ChoicePuzzle> makeChoicePuzzle(const GameType& type, const Player& player, int level,
                                             Random& random, const Progress& progress = {});

/// The clear mistakes in a player's last matches, the costliest first, without those in which the right
/// choice is far too hard to find at that @p level.
std::vector<OwnChoice> costliestChoices(const HistoryStore& history, const std::string& playerId, int level,
                                        const Progress& progress = {});
/// Such a @p choice as a puzzle; nothing if its match has been deleted.
std::optional<ChoicePuzzle> puzzleOf(const HistoryStore& history, const OwnChoice& choice,
                                     const Progress& progress = {});

} // namespace parlour
