#pragma once

#include "core/players/player.h"

namespace parlour {

class Database;

/// The roster on disk.
class PlayerStore {
public:
    /// @p database must outlive the store.
    explicit PlayerStore(Database& database) : m_database(database) {}

    /// Everybody who has not been deleted, in the order added.
    [[nodiscard]] std::vector<Player> all() const;
    /// Stores a new player and returns their ID, which is made here unless they have one.
    std::string add(const Player& player);
    /// Stores the name, tag and dice of a player who is in the store.
    void update(const Player& player);
    /// Erases the name and tag and discards unfinished matches. Finished ones stay.
    void remove(const std::string& id);
    /// Adds the two starters, if the store has never had a player.
    void addStartersIfNew();

private:
    Database& m_database;
};

} // namespace parlour
