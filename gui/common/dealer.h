#pragma once

#include "core/chance/random.h"
#include "core/storage/history_store.h"
#include "core/storage/match_store.h"

namespace parlour {

class Changes;

/// A game tab's way to chance and to the disk. Its methods throw an Error if the store fails.
class Dealer {
public:
    /// One @p seed gives one run of games.
    Dealer(Database& database, Changes& changes, std::uint64_t seed);

    /// The chance behind every game.
    [[nodiscard]] Random& random() { return m_random; }
    /// Stores @p match and returns it as stored.
    [[nodiscard]] Match commit(Match match);
    /// Stores finished @p matches, all or none.
    void commitAll(std::vector<Match> matches);
    /// The matches in play.
    [[nodiscard]] MatchStore matches() const { return MatchStore(m_database); }
    /// The finished matches.
    [[nodiscard]] HistoryStore history() const { return HistoryStore(m_database); }
    /// Where a background job finds the database.
    [[nodiscard]] const std::string& databasePath() const;
    /// Says when the store has changed.
    [[nodiscard]] Changes& changes() const { return m_changes; }

private:
    Database& m_database;
    Changes& m_changes;
    Random m_random;
};

} // namespace parlour
