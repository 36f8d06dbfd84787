#pragma once

#include "core/games/game_type.h"
#include "core/storage/history_store.h"

#include <map>

namespace parlour {

/// How a few players have fared in one month. Single rolls, draws and throws are left out.
struct MonthTable {
    /// What can be said of a player's choices.
    enum class Choosing {
        Unknown, ///< They have made too few.
        Best,    ///< Theirs cost least, in the game in which the most of these players can be compared.
        Better,  ///< As PlayerSummary::Trend has it, in the game that they have played most.
        Steady,  ///< See Better.
        Worse    ///< See Better.
    };

    /// One player.
    struct Row {
        std::string playerId;       ///< Whose it is.
        std::int64_t contested = 0; ///< Their matches that had an outcome.
        std::int64_t won = 0;       ///< Among them.
        /// Their lucky games less their unlucky ones; nothing until they have played a game with a coach.
        std::optional<std::int64_t> luck = {};
        Choosing choosing = Choosing::Unknown;             ///< Help from the coach leaves a game out of this.
        std::map<const GameType*, std::int64_t> best = {}; ///< Of the scores that count for a record.
    };

    /// For the matches that the @p month lets through, and for the players that it names.
    MonthTable(const HistoryStore& history, const HistoryFilter& month, const Progress& progress = {});

    std::vector<Row> rows; ///< Of those who have played, the most wins first.
};

} // namespace parlour
