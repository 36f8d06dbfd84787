#pragma once

#include "core/games/coach.h"
#include "core/games/game_type.h"
#include "core/storage/history_store.h"

namespace parlour {

/// What one player's page says of them.
struct PlayerSummary {
    static constexpr std::size_t formLength = 10;  ///< Outcomes.
    static constexpr std::size_t trendLength = 30; ///< Games.

    /// Their figures in one game.
    struct InGame {
        const GameType* type = nullptr; ///< Which.
        std::int64_t played = 0;        ///< Matches.
        std::int64_t contested = 0;     ///< Those that had an outcome.
        std::int64_t won = 0;           ///< Among them.
        std::int64_t best = 0;          ///< The highest score that counts for the record; 0 if there is none.
    };
    /// How the later half of the costs compares with the earlier.
    enum class Trend { TooFew, Better, Level, Worse };

    /// Reads the history in one pass.
    PlayerSummary(const HistoryStore& history, const std::string& playerId, const Progress& progress = {});

    /// That of #costs.
    [[nodiscard]] Trend trend() const { return trendOf(costs); }
    /// A difference counts if it is twice its standard error.
    static Trend trendOf(std::span<const double> costs);
    /// As #costs, for any game that has a coach.
    static std::vector<double> costsIn(const HistoryStore& history, const GameType& type,
                                       const std::string& playerId, const Progress& progress = {});

    std::vector<InGame> games; ///< The most played first.
    std::vector<Outcome> form; ///< The last outcomes of games that are no single go, oldest first.
    /// The game with a coach that they last played unhelped, if any; but a few games do not displace a trend.
    const GameType* coached = nullptr;
    Coach::Scale scale; ///< Of its values.
    std::vector<double>
        costs; ///< What a choice cost on average in each of their last such games, oldest first.
};

} // namespace parlour
