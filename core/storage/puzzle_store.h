#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlour {

class Database;

/// A choice in one of a player's own matches.
struct OwnChoice {
    std::string matchId = {};     ///< Match::id; empty for a puzzle that was made up.
    std::int64_t movesBefore = 0; ///< In that match, by everybody.

    /// By match, then by move.
    auto operator<=>(const OwnChoice&) const = default; // NOLINT(modernize-use-nullptr): its hidden "< 0"
};

/// A player's first go at one puzzle.
struct PuzzleTry {
    std::int64_t day = 0;  ///< The Julian day of the local date.
    std::string game;      ///< GameType::id; empty for a question.
    OwnChoice own = {};    ///< Where it came from.
    bool isSolved = false; ///< Whether the answer was right.

    /// Compares every field.
    bool operator==(const PuzzleTry&) const = default;
};

/// The puzzles that players have tried. They are no matches, so the history does not have them.
class PuzzleStore {
public:
    /// @p database must outlive the store.
    explicit PuzzleStore(Database& database) : m_database(database) {}

    /// Those of one player, oldest first.
    [[nodiscard]] std::vector<PuzzleTry> triesOf(const std::string& playerId) const;
    /// Stores a @p go, unless the player has been deleted.
    void add(const std::string& playerId, const PuzzleTry& go);

private:
    Database& m_database;
};

} // namespace parlour
