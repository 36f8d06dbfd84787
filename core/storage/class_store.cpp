#include "core/storage/class_store.h"

#include "core/storage/database.h"
#include "core/storage/player_store.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {

std::vector<std::string> ClassStore::names() const {
    std::vector<std::string> all;
    for (Query row =
             m_database.query("SELECT DISTINCT class FROM players WHERE class != '' AND first_name != ''");
         row.next();)
        all.push_back(row.text(0));
    std::ranges::sort(all, {}, sortKey);
    return all;
}

std::string ClassStore::spelling(std::string_view name) const {
    Player pupil;
    pupil.setClassName(name);
    const std::vector<std::string> all = names();
    const auto known = std::ranges::find(all, foldCase(pupil.getClassName()), foldCase);
    return known == all.end() ? pupil.getClassName() : *known;
}

std::vector<Player> ClassStore::pupils(std::string_view name) const {
    std::vector<Player> all = PlayerStore(m_database).all();
    std::erase_if(all, [wanted = spelling(name)](const Player& each) {
        return wanted.empty() || each.getClassName() != wanted;
    });
    if (!all.empty())
        return all;
    std::vector<Message> known;
    std::ranges::transform(names(), std::back_inserter(known), Message::verbatim);
    throw Error((known.empty() ? message("Players", "There is no class “%1”, nor any other yet.")
                               : message("Players", "There is no class “%1”. The classes are: %2."))
                    .arg(name)
                    .arg(Message::join(known, ", ")));
}

void ClassStore::move(const std::set<std::string>& ids, std::string_view name) {
    m_database.write([&] {
        const std::string spelt = spelling(name);
        for (const std::string& id : ids)
            m_database.run("UPDATE players SET class = ? WHERE uuid = ?", spelt, id);
    });
}

std::set<std::string> ClassStore::idsEverIn(const std::string& name) const {
    std::set<std::string> ids;
    for (Query row =
             m_database.query("SELECT uuid FROM players WHERE class = ?1 UNION ALL "
                              "SELECT a.uuid FROM aliases a JOIN players ON id = player WHERE class = ?1 "
                              "AND a.uuid NOT IN (SELECT uuid FROM players)",
                              name);
         row.next();)
        ids.insert(row.text(0));
    return ids;
}

void ClassStore::erase(const std::set<std::string>& ids, bool withResults) {
    m_database.write([&] {
        move(ids, "");
        PlayerStore(m_database).removeAll(ids);
        for (auto id = ids.begin(); withResults && id != ids.end(); ++id) {
            const std::int64_t player = m_database.integer("SELECT id FROM players WHERE uuid = ?", *id);
            m_database.run("DELETE FROM lesson_pupils WHERE player = ?", player);
            // An attempt's key ends with the pupil's ID.
            m_database.run("DELETE FROM attempt_votes WHERE substr(attempt, -36) = ?", *id);
            m_database.run("DELETE FROM attempt_matches WHERE substr(attempt, -36) = ?", *id);
            m_database.run(
                "DELETE FROM history WHERE (finished_at, sequence) IN "
                "(SELECT finished_at, sequence FROM history a WHERE player = ? AND NOT EXISTS "
                "(SELECT 1 FROM history b JOIN players p ON p.id = b.player WHERE first_name != '' "
                "AND b.finished_at = a.finished_at AND b.sequence = a.sequence))",
                player);
        }
    });
}

std::set<std::string> idsOf(const std::vector<Player>& players) {
    std::set<std::string> ids;
    for (const Player& player : players)
        ids.insert(player.getId());
    return ids;
}

} // namespace parlour
