#include "core/storage/player_store.h"

#include "core/games/match.h"
#include "core/players/computer.h"
#include "core/storage/database.h"

namespace parlour {

std::vector<Player> PlayerStore::all() const {
    std::vector<Player> players;
    Query row = m_database.query(
        "SELECT uuid, first_name, last_name, tag, dice FROM players WHERE first_name != '' ORDER BY id");
    while (row.next()) {
        players.emplace_back(Name(row.text(1), row.text(2)), row.text(3), makeRollable(row.view(4)));
        players.back().setId(row.text(0));
    }
    return players;
}

std::string PlayerStore::add(const Player& player) {
    const Name name = player.getName().checked();
    std::string id = player.getId().empty() ? newId() : player.getId();
    m_database.write([&] {
        m_database.run("INSERT INTO players (uuid, first_name, last_name, tag, dice) VALUES (?, ?, ?, ?, ?)",
                       id, name.getFirstName(), name.getFamilyName(), player.getGamerTag(),
                       player.getRollable().getNotation());
    });
    return id;
}

void PlayerStore::update(const Player& player) {
    const Name name = player.getName().checked();
    m_database.write([&] {
        m_database.run("UPDATE players SET first_name = ?, last_name = ?, tag = ?, dice = ? "
                       "WHERE uuid = ? AND first_name != ''",
                       name.getFirstName(), name.getFamilyName(), player.getGamerTag(),
                       player.getRollable().getNotation(), player.getId());
    });
}

void PlayerStore::remove(const std::string& id) {
    m_database.write([&] {
        m_database.run("DELETE FROM unfinished WHERE game IN "
                       "(SELECT game FROM unfinished JOIN players p ON p.id = player WHERE p.uuid = ?)",
                       id);
        m_database.run("UPDATE players SET first_name = '', last_name = '', tag = '' WHERE uuid = ?", id);
    });
}

std::optional<std::string> PlayerStore::identify(const std::string& id) const {
    Query row = m_database.query(
        "SELECT uuid, 1 FROM players WHERE uuid = ?1 UNION ALL SELECT p.uuid, 2 FROM aliases a "
        "JOIN players p ON p.id = player WHERE a.uuid = ?1 ORDER BY 2",
        id);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void PlayerStore::addAlias(const std::string& alias, const std::string& id) {
    m_database.write([&] {
        m_database.run("INSERT OR REPLACE INTO aliases SELECT ?, id FROM players WHERE uuid = ?", alias, id);
    });
}

void PlayerStore::addDeleted(const std::string& id) {
    m_database.write([&] { m_database.run("INSERT INTO players VALUES (NULL, ?, '', '', '', '2d6')", id); });
}

void PlayerStore::addComputers(const Match& match) {
    for (const Seat& seat : match.seats) {
        if (skillOf(seat.playerId) && !identify(seat.playerId))
            addDeleted(seat.playerId);
    }
}

void PlayerStore::addStartersIfNew() {
    const auto isNew = [this] { return m_database.integer("SELECT 1 FROM players") == 0; };
    if (!isNew())
        return;
    m_database.write([&] {
        if (!isNew())
            return;
        for (const Name& name : Name::starters())
            add(Player(name, ""));
    });
}

} // namespace parlour
