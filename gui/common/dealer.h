#pragma once

#include "core/chance/random.h"
#include "core/storage/history_store.h"
#include "core/storage/match_store.h"

namespace parlour {

class Changes;

/// What a lesson has a table play, in place of what its controls would ask for.
struct Assignment {
    std::string attempt;    ///< Attempt::key().
    Match match;            ///< Each trial, before its first move.
    std::string definition; ///< Lesson::definition.
};

/// A game tab's way to chance and to the disk. Its methods throw an Error if the store fails.
class Dealer {
public:
    /// One @p seed gives one run of games.
    Dealer(Database& database, Changes& changes, std::uint64_t seed);
    /// For a table in a lesson.
    Dealer(Database& database, Changes& changes, std::uint64_t seed, Assignment assignment);

    /// Nothing outside a lesson.
    [[nodiscard]] const std::optional<Assignment>& assignment() const { return m_assignment; }
    /// The chance behind every game.
    [[nodiscard]] Random& random() { return m_random; }
    /// Stores @p match and returns it as stored.
    [[nodiscard]] Match commit(Match match);
    /// Stores @p matches, all or none, and returns them as stored.
    std::vector<Match> commitAll(std::vector<Match> matches);
    /// The matches in play.
    [[nodiscard]] MatchStore matches() const {
        return {m_database, m_assignment ? m_assignment->attempt : ""};
    }
    /// The finished matches.
    [[nodiscard]] HistoryStore history() const { return HistoryStore(m_database); }
    /// For what a game keeps beside its matches.
    [[nodiscard]] Database& database() const { return m_database; }
    /// Where a background job finds the database.
    [[nodiscard]] const std::string& databasePath() const;
    /// Says when the store has changed.
    [[nodiscard]] Changes& changes() const { return m_changes; }

private:
    Database& m_database;
    Changes& m_changes;
    Random m_random;
    std::optional<Assignment> m_assignment;
};

} // namespace parlour
