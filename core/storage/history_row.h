#pragma once

#include "core/games/match.h"

#include <limits>
#include <set>
#include <span>

namespace parlour {

/// Where a finished match lies in the history. Keys sort oldest first.
struct MatchKey {
    std::int64_t finishedAt = 0; ///< Seconds since 1970, UTC.
    std::int64_t sequence = 0;   ///< The order of storing, among matches of the same second.

    /// By time, then by sequence.
    auto operator<=>(const MatchKey&) const = default; // NOLINT(modernize-use-nullptr): its hidden "< 0"
};

/// A player, as the history knows them.
struct Person {
    std::string id;         ///< Their UUID.
    Name name;              ///< What they are called now.
    Portrait portrait = {}; ///< What they look like now.
};

/// One seat of a finished match as it is stored, for work that reads a million of them.
struct HistoryRow {
    MatchKey key;                    ///< The match's place.
    std::string matchId;             ///< The match's UUID.
    std::string game;                ///< GameType::id.
    std::string setup;               ///< Match::setup.
    const Person* player = nullptr;  ///< The same address for all of one player's rows in one read.
    Outcome outcome = Outcome::None; ///< Seat::outcome.
    std::int64_t score = 0;          ///< Seat::score.
    int apples = 0;                  ///< Seat::apples.
    std::string moves;               ///< As GameType::writeSeat() has them.
};

/// The rows of one match, in the order of its seats.
using MatchRows = std::span<const HistoryRow>;

/// The match that these rows store.
Match toMatch(MatchRows rows);

/// Which part of the history is wanted. A match is wanted if any of its seats is; by default all are.
struct HistoryFilter {
    std::string game = {};                                        ///< Empty for every game.
    std::set<std::string> players = {};                           ///< IDs; empty for everybody.
    std::optional<Outcome> outcome = {};                          ///< Of a wanted player.
    std::int64_t from = std::numeric_limits<std::int64_t>::min(); ///< The first second.
    std::int64_t to = std::numeric_limits<std::int64_t>::max();   ///< The last second.
    std::optional<std::string> setup = {};                        ///< As Match::setup has it.

    /// Whether that seat is wanted.
    [[nodiscard]] bool accepts(const HistoryRow& row) const;
};

} // namespace parlour
