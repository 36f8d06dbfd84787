#include "core/storage/player_store.h"

#include "core/games/match.h"
#include "core/players/computer.h"
#include "core/storage/database.h"
#include "core/storage/mark_store.h"
#include "core/text/error.h"

namespace parlour {

Portrait portraitAt(const Query& row, int column) {
    return {static_cast<int>(row.integer(column)), static_cast<int>(row.integer(column + 1))};
}

const std::string& PlayerStore::databasePath() const {
    return m_database.path();
}

std::vector<Player> PlayerStore::all() const {
    std::vector<Player> players;
    std::map<std::string, std::unique_ptr<Rollable>> diceByNotation; // nearly everybody has the same
    Query row =
        m_database.query("SELECT uuid, first_name, last_name, tag, dice, class, colour, picture FROM players "
                         "WHERE first_name != '' ORDER BY id");
    while (row.next()) {
        std::unique_ptr<Rollable>& dice = diceByNotation[row.text(4)];
        if (!dice)
            dice = makeRollable(row.view(4));
        players.emplace_back(Name(row.text(1), row.text(2)), row.text(3), dice->clone(), row.text(5));
        players.back().setId(row.text(0));
        players.back().setPortrait(portraitAt(row, 6));
    }
    return players;
}

bool PlayerStore::contains(const std::string& id) const {
    return m_database.integer("SELECT 1 FROM players WHERE uuid = ? AND first_name != ''", id) != 0;
}

std::string PlayerStore::add(const Player& player) {
    const Name name = player.getName().checked();
    std::string id = player.getId().empty() ? newId() : player.getId();
    m_database.write([&] {
        m_database.run("INSERT INTO players (uuid, first_name, last_name, tag, dice, class, colour, picture) "
                       "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       id, name.getFirstName(), name.getFamilyName(), player.getGamerTag(),
                       player.getRollable().getNotation(), player.getClassName(), player.getPortrait().colour,
                       player.getPortrait().picture);
    });
    return id;
}

void PlayerStore::update(const Player& player) {
    const Name name = player.getName().checked();
    m_database.write([&] {
        m_database.run(
            "UPDATE players SET first_name = ?, last_name = ?, tag = ?, dice = ?, colour = ?, picture = ? "
            "WHERE uuid = ? AND first_name != ''",
            name.getFirstName(), name.getFamilyName(), player.getGamerTag(),
            player.getRollable().getNotation(), player.getPortrait().colour, player.getPortrait().picture,
            player.getId());
    });
}

std::vector<std::string> PlayerStore::chosen() const {
    std::vector<std::string> ids;
    for (Query row = m_database.query("SELECT uuid FROM players WHERE chosen ORDER BY chosen"); row.next();)
        ids.push_back(row.text(0));
    return ids;
}

void PlayerStore::setChosen(const std::vector<std::string>& ids) {
    m_database.write([&] {
        m_database.run("UPDATE players SET chosen = 0 WHERE chosen");
        for (std::int64_t place = 0; const std::string& id : ids)
            m_database.run("UPDATE players SET chosen = ? WHERE uuid = ? AND first_name != ''", ++place, id);
    });
}

std::map<std::string, bool> PlayerStore::tutors() const {
    std::map<std::string, bool> choices;
    Query row = m_database.query("SELECT uuid, is_on FROM tutors JOIN players ON id = player");
    while (row.next())
        choices[row.text(0)] = row.integer(1) != 0;
    return choices;
}

void PlayerStore::setTutor(const std::string& id, bool isOn) {
    m_database.write([&] {
        m_database.run(
            "INSERT OR REPLACE INTO tutors SELECT id, ? FROM players WHERE uuid = ? AND first_name != ''",
            isOn ? 1 : 0, id);
    });
}

void PlayerStore::removeAll(const std::set<std::string>& ids) {
    m_database.write([&] {
        for (const std::string& id : ids) {
            m_database.run("DELETE FROM unfinished WHERE game IN "
                           "(SELECT game FROM unfinished JOIN players p ON p.id = player WHERE p.uuid = ?)",
                           id);
            m_database.run("DELETE FROM tutors WHERE player = (SELECT id FROM players WHERE uuid = ?)", id);
            m_database.run("DELETE FROM puzzles WHERE player = (SELECT id FROM players WHERE uuid = ?)", id);
            m_database.run(
                "UPDATE players SET first_name = '', last_name = '', tag = '', colour = 0, picture = 0, "
                "chosen = 0 WHERE uuid = ?",
                id);
        }
        MarkStore(m_database).erase(ids);
        m_database.rewrite("players");
    });
}

void PlayerStore::merge(const std::string& keptId, const std::string& goneId) {
    m_database.write([&] {
        const char* const rowOf = "SELECT id FROM players WHERE uuid = ? AND first_name != ''";
        const std::int64_t kept = m_database.integer(rowOf, keptId);
        const std::int64_t gone = m_database.integer(rowOf, goneId);
        if (kept == 0 || gone == 0 || kept == gone)
            throw Error(message("Players", "Choose two players to merge."));
        // For a join, SQLite would try each match of one player against each match of the other.
        if (m_database.integer(
                "SELECT 1 FROM (SELECT finished_at, sequence FROM history WHERE player = ?1 "
                "INTERSECT SELECT finished_at, sequence FROM history WHERE player = ?2) UNION ALL "
                "SELECT 1 FROM unfinished a JOIN unfinished b USING (game) "
                "WHERE a.player = ?1 AND b.player = ?2",
                kept, gone) != 0)
            throw Error(message(
                "Players",
                "These two have sat in the same match, so they cannot be one player. If they are, delete or abandon that match first."));
        for (
            const char* step :
            {"UPDATE history SET player = ?1 WHERE player = ?2",
             "UPDATE unfinished SET player = ?1 WHERE player = ?2",
             "UPDATE OR REPLACE forgotten SET player = ?1 WHERE player = ?2",
             // Where both were in a lesson, the fuller work stays, and the other's hand-ins are in question.
             ("UPDATE hand_ins AS h SET standing = 1, player = fuller.player FROM lesson_pupils own, lesson_pupils fuller "
              "WHERE h.player IN (?1, ?2) AND own.lesson = h.lesson AND own.player = h.player "
              "AND fuller.lesson = h.lesson AND fuller.player = ?1 + ?2 - h.player "
              "AND (own.trials, own.source != 0, own.player = ?1) < (fuller.trials, fuller.source != 0, fuller.player = ?1)"),
             ("DELETE FROM lesson_pupils AS a WHERE player = ?2 AND "
              "(trials, source != 0) <= (SELECT trials, source != 0 FROM lesson_pupils WHERE lesson = a.lesson AND player = ?1)"),
             "UPDATE OR REPLACE lesson_pupils SET player = ?1 WHERE player = ?2",
             "UPDATE OR IGNORE guests SET player = ?1 WHERE player = ?2 AND (SELECT class FROM players WHERE id = ?1) = ''",
             "UPDATE OR IGNORE tutors SET player = ?1 WHERE player = ?2",
             "UPDATE puzzles SET player = ?1 WHERE player = ?2",
             "UPDATE attempt_answers SET player = ?1 WHERE player = ?2",
             "UPDATE OR IGNORE ticks SET player = ?1 WHERE player = ?2",
             "UPDATE aliases SET player = ?1 WHERE player = ?2",
             "INSERT OR REPLACE INTO aliases SELECT uuid, ?1 FROM players WHERE id = ?2",
             ("UPDATE players AS p SET tag = iif(p.tag = '', g.tag, p.tag), class = iif(p.class = '', g.class, p.class), "
              "colour = iif(p.colour, p.colour, g.colour), picture = iif(p.picture, p.picture, g.picture), "
              "chosen = iif(p.chosen, p.chosen, g.chosen) "
              "FROM players g WHERE p.id = ?1 AND g.id = ?2"),
             "DELETE FROM players WHERE id = ?2 AND id != ?1"})
            m_database.run(step, kept, gone);
        m_database.rewrite("players");
    });
}

std::string PlayerStore::admit(const Player& pupil) {
    std::string id;
    m_database.write([&] {
        id = identify(pupil.getId()).value_or("");
        if (contains(id))
            return;
        if (id.empty())
            id = add(pupil);
        m_database.run("INSERT OR IGNORE INTO guests SELECT id FROM players WHERE uuid = ?", id);
        m_database.run("UPDATE players SET first_name = ?, last_name = ?, class = ? WHERE uuid = ?",
                       pupil.getName().getFirstName(), pupil.getName().getFamilyName(), pupil.getClassName(),
                       id);
    });
    return id;
}

bool PlayerStore::isGuest(const std::string& id) const {
    return m_database.integer("SELECT 1 FROM guests JOIN players ON id = player WHERE uuid = ?", id) != 0;
}

void PlayerStore::adopt(const std::string& id) {
    m_database.write([&] {
        m_database.run("DELETE FROM guests WHERE player = (SELECT id FROM players WHERE uuid = ?)", id);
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
    m_database.write([&] {
        m_database.run(
            "INSERT INTO players (uuid, first_name, last_name, tag, dice) VALUES (?, '', '', '', '2d6')", id);
    });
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
