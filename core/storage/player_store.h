#pragma once

#include "core/players/player.h"

#include <map>
#include <optional>
#include <set>

namespace parlour {

class Database;
class Query;
struct Match;

/// The roster on disk.
class PlayerStore {
public:
    /// @p database must outlive the store.
    explicit PlayerStore(Database& database) : m_database(database) {}

    /// Where a background job finds the same players.
    [[nodiscard]] const std::string& databasePath() const;
    /// Everybody who has not been deleted, in the order added.
    [[nodiscard]] std::vector<Player> all() const;
    /// Whether the player with that @p id is among them.
    [[nodiscard]] bool contains(const std::string& id) const;
    /// Stores a new player and returns their ID, which is made here unless they have one.
    std::string add(const Player& player);
    /// Stores the name, tag, dice and portrait of a player who is in the store.
    void update(const Player& player);
    /// The IDs of those who are playing, in the order in which they were chosen.
    [[nodiscard]] std::vector<std::string> chosen() const;
    /// Replaces them.
    void setChosen(const std::vector<std::string>& ids);
    /// Whether the tutor is on, by the ID of each player who has chosen.
    [[nodiscard]] std::map<std::string, bool> tutors() const;
    /// Stores that choice.
    void setTutor(const std::string& id, bool isOn);
    /// Erases the name, the tag, the portrait, the choice of a tutor, the puzzles and the answers in lessons,
    /// and discards unfinished matches. Finished ones stay.
    void remove(const std::string& id) { removeAll({id}); }
    /// As remove(), for all of them or none.
    void removeAll(const std::set<std::string>& ids);
    /// Gives all that one player has done to another, who also takes their tag, class and portrait for want
    /// of their own. Throws an Error if the two have sat in one match.
    void merge(const std::string& keptId, const std::string& goneId);
    /// The ID here of a @p pupil from another computer's list, who is added or given back their name if need
    /// be.
    std::string admit(const Player& pupil);
    /// Whether admit() has had to bring that player in, and nothing has adopted them since.
    [[nodiscard]] bool isGuest(const std::string& id) const;
    /// Makes a guest one of this store's own, as when they are on a class list.
    void adopt(const std::string& id);
    /// The ID here of whoever has @p id here or, failing that, on another computer. Deleted players count.
    [[nodiscard]] std::optional<std::string> identify(const std::string& id) const;
    /// Remembers that the player with @p id has the ID @p alias on another computer.
    void addAlias(const std::string& alias, const std::string& id);
    /// Stores somebody who was deleted on another computer, so that their matches can be imported.
    void addDeleted(const std::string& id);
    /// Gives the computers in @p match a row for their seats to refer to. Like a deleted player's, it has no
    /// name.
    void addComputers(const Match& match);
    /// Adds the two starters, if the store has never had a player.
    void addStartersIfNew();

private:
    Database& m_database;
};

/// For the stores: the portrait whose colour and picture a @p row has, from that @p column on.
Portrait portraitAt(const Query& row, int column);

} // namespace parlour
