#pragma once

#include "core/games/match.h"

namespace parlour {

class Database;

/// The matches in play: at most one of each game.
class MatchStore {
public:
    /// @p database must outlive the store.
    explicit MatchStore(Database& database) : m_database(database) {}

    /// Commits @p match as it stands and returns it as stored, with its ID and scores. A finished one
    /// moves into the history at the time @p now, in the same transaction.
    [[nodiscard]] Match save(Match match, std::int64_t now);
    /// The match of that game which was left unfinished, unless an import has brought in its end.
    [[nodiscard]] std::optional<Match> unfinished(const std::string& game) const;
    /// Forgets the unfinished match of that game.
    void abandon(const std::string& game);

private:
    Database& m_database;
};

} // namespace parlour
