#pragma once

#include "core/games/match.h"

namespace parlour {

class Database;

/// The matches in play: at most one of each game.
class MatchStore {
public:
    /// @p database must outlive the store.
    explicit MatchStore(Database& database) : m_database(database) {}
    /// For the trials of the Attempt with that key, which has a match in play of its own.
    MatchStore(Database& database, std::string attempt)
        : m_database(database), m_attempt(std::move(attempt)) {}

    /// Commits @p match as it stands and returns it as stored, with its ID and scores. A finished one
    /// moves into the history at the time @p now, in the same transaction.
    [[nodiscard]] Match save(Match match, std::int64_t now);
    /// The match of that game which was left unfinished, unless an import has brought in its end.
    [[nodiscard]] std::optional<Match> unfinished(const std::string& game) const;
    /// Forgets the unfinished match of that game.
    void abandon(const std::string& game);

private:
    [[nodiscard]] std::string placeOf(const std::string& game) const {
        return m_attempt.empty() ? game : m_attempt;
    }

    Database& m_database;
    std::string m_attempt;
};

} // namespace parlour
