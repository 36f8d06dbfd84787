#pragma once

#include "core/players/computer.h"
#include "core/storage/history_row.h"
#include "core/text/progress.h"

namespace parlour {

class Database;

/// A game's best score.
struct Record {
    std::int64_t score = 0; ///< Above zero.
    Name holder;            ///< Whoever reached it first.
};

/// A finished match and its place.
struct StoredMatch {
    MatchKey key;             ///< Its place.
    Match match;              ///< The match.
    bool isForgotten = false; ///< See HistoryStore::forget().
};

/// Which of a player's matches HistoryStore::latest() gives.
struct Recent {
    std::int64_t until = 0; ///< Later ones, from a wrong clock, are left out.
    int count = 0;          ///< The most that are wanted.
};

/// The finished matches.
class HistoryStore {
public:
    /// @p database must outlive the store.
    explicit HistoryStore(Database& database) : m_database(database) {}

    /// Stores a finished, settled match whose players are in the store.
    void add(const Match& match);
    /// Deletes matches, all or none.
    void remove(std::span<const MatchKey> keys, const Progress& progress = {});

    /// Whether the match with that UUID is stored.
    [[nodiscard]] bool contains(const std::string& matchId) const;
    /// The match in that place, unless it has been deleted.
    [[nodiscard]] std::optional<Match> find(MatchKey key) const;
    /// The match with that UUID, if it is stored.
    [[nodiscard]] std::optional<Match> findById(const std::string& matchId) const;
    /// A player's last matches of a one-player game, oldest first.
    [[nodiscard]] std::vector<StoredMatch> latest(const std::string& playerId, const std::string& game,
                                                  const std::string& setup, Recent recent) const;
    /// The places of all a player's matches of that @p game, the latest first.
    [[nodiscard]] std::vector<MatchKey> keysOf(const std::string& playerId, const std::string& game) const;
    /// The computers that have sat in a match of that @p game which the player has won without help.
    [[nodiscard]] std::set<Skill> computersBeaten(const std::string& playerId, const std::string& game) const;
    /// The last match that the player has asked that game's opponent to forget; before all if they never
    /// have.
    [[nodiscard]] MatchKey forgottenUpTo(const std::string& playerId, const std::string& game) const;
    /// Marks the player's matches of that game up to that one as forgotten. The matches themselves stay, and
    /// none that is stored later is forgotten, whatever its time.
    void forget(const std::string& playerId, const std::string& game, MatchKey upTo);
    /// The game's best score, once somebody has beaten 0.
    [[nodiscard]] std::optional<Record> record(const std::string& game) const;

    /// Keeps what a @p setup of that @p game stands for, under keyOfSetup().
    void define(const std::string& game, const std::string& setup, const std::string& definition);
    /// The reverse.
    void undefine(const std::string& game, const std::string& setup);
    /// What has been kept for a @p setup, or else the setup itself.
    [[nodiscard]] std::string definitionOf(const std::string& game, const std::string& setup) const;
    /// Up to that many of those that have been kept, the latest first.
    [[nodiscard]] std::vector<std::string> latestDefinitions(const std::string& game, int count) const;

    /// Visits each wanted match, oldest first. No lock is held during a visit, and none for more than a
    /// millisecond or two, so play goes on meanwhile.
    void scan(const HistoryFilter& filter, const std::function<void(MatchRows)>& visit,
              const Progress& progress = {}) const;

private:
    Database& m_database;
};

} // namespace parlour
