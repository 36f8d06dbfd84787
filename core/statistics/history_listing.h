#pragma once

#include "core/games/game_type.h"
#include "core/storage/history_store.h"

#include <map>

namespace parlour {

/// What a listing can be sorted by. Players, outcome and score are those of the wanted seats. In a listing of
/// one game, Game stands for setupName().
enum class HistoryColumn { Time, Game, Players, Outcome, Score };

/// The order of a listing. Matches that compare equal stand newest first.
struct HistoryOrder {
    HistoryColumn column = HistoryColumn::Time; ///< What is compared.
    bool descending = true;                     ///< Largest or latest first.
};

/// One player's figures over the wanted seats.
struct PlayerTotals {
    Person player;             ///< Whose they are.
    std::int64_t played = 0;   ///< Matches.
    std::int64_t won = 0;      ///< Matches.
    std::int64_t lost = 0;     ///< Matches.
    std::int64_t tied = 0;     ///< Matches.
    std::int64_t apples = 0;   ///< From Fruit Dice; the same as its entry in figures.
    std::int64_t best = 0;     ///< The highest score, in a game that has a record if they played one.
    std::string bestGame = {}; ///< The game of that score; empty if they have only been in the Lab.
    std::map<const SeatFigure*, std::int64_t> figures = {}; ///< The totals of what their games count.

    /// Adds one match to the first four figures.
    void count(Outcome outcome) {
        ++played;
        won += outcome == Outcome::Win;
        lost += outcome == Outcome::Loss;
        tied += outcome == Outcome::Tie;
    }
};

/// The history as a screen needs it: keys to fetch the visible matches by, and the totals.
struct HistoryListing {
    std::vector<MatchKey> keys;       ///< In the order asked for.
    std::vector<PlayerTotals> totals; ///< In alphabetical order.
};

/// A @p setup of that @p game as a listing shows it.
Message setupName(std::string_view game, std::string_view setup);

/// Lists the wanted matches in one pass. @p language decides the order of translated titles and names.
/// @p visit is shown each match on the way, oldest first.
HistoryListing listHistory(const HistoryStore& history, const HistoryFilter& filter, HistoryOrder order = {},
                           const Language& language = {}, const Progress& progress = {},
                           const std::function<void(MatchRows)>& visit = {});

} // namespace parlour
