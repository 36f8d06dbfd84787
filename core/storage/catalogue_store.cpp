#include "core/storage/catalogue_store.h"

#include "core/games/game_type.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {

std::vector<CatalogueEntry> CatalogueStore::all() const {
    std::vector<CatalogueEntry> entries;
    for (const GameType* type : allGames()) {
        Game game(type->title.render(m_language), type->objective.render(m_language), 0, {});
        if (const std::optional<Record> record = HistoryStore(m_database).record(type->id))
            game.setBestScore(record->score, record->holder.display().render(m_language));
        entries.push_back({type->id, true, game});
    }
    Query row = m_database.query(
        "SELECT key, title, objective, cost, downloads, best_score, best_player, surname, "
        "manager_id FROM catalogue LEFT JOIN managers ON manager = manager_id ORDER BY catalogue.rowid");
    while (row.next()) {
        auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const auto& each) { return each.key == row.view(0); });
        if (found == entries.end() && row.view(1).empty())
            continue; // built into a newer version
        if (found == entries.end()) {
            found =
                entries.insert(entries.end(), {row.text(0), false, Game(row.view(1), row.view(2), 0, {})});
            found->game.setBestScore(row.integer(5), row.text(6));
        }
        found->game.setCostInPence(row.integer(3));
        found->game.setDownloads(row.integer(4));
        if (!row.view(8).empty())
            found->game.setManager({row.view(7), row.view(8)});
    }
    return entries;
}

CatalogueEntry CatalogueStore::find(std::string_view title) const {
    const std::vector<CatalogueEntry> entries = all();
    // From the end, so that a title of the user's own wins over a translation that happens to match it.
    const auto found = std::find_if(entries.rbegin(), entries.rend(),
                                    [&](const auto& each) { return hasTitle(each, title); });
    if (found == entries.rend())
        throw Error(message("Catalogue", "The catalogue has no game called “%1”.").arg(title));
    return *found;
}

std::string CatalogueStore::add(const Game& game) {
    std::string key = newId();
    m_database.write([&] { store(key, game); });
    return key;
}

void CatalogueStore::change(const std::string& key, const std::function<void(Game&)>& change) {
    m_database.write([&] {
        Game game = entry(key).game;
        change(game);
        store(key, game);
    });
}

void CatalogueStore::remove(const std::string& key) {
    m_database.write([&] {
        if (entry(key).builtIn)
            throw Error(message("Catalogue", "A built-in game cannot be deleted."));
        m_database.run("DELETE FROM catalogue WHERE key = ?", key);
    });
}

std::vector<Manager> CatalogueStore::managers() const {
    std::vector<Manager> result;
    for (Query row = m_database.query("SELECT surname, manager_id FROM managers"); row.next();)
        result.emplace_back(row.view(0), row.view(1));
    std::stable_sort(result.begin(), result.end(), [](const Manager& left, const Manager& right) {
        return sortKey(left.getSurname()) < sortKey(right.getSurname());
    });
    return result;
}

void CatalogueStore::saveManager(const Manager& manager, const std::string& formerId) {
    const std::string& id = manager.getManagerID();
    m_database.write([&] {
        if (id != formerId && m_database.integer("SELECT 1 FROM managers WHERE manager_id = ?", id) != 0)
            throw Error(message("Catalogue", "Another manager has the ID “%1”.").arg(id));
        m_database.run("UPDATE managers SET manager_id = ?, surname = ? WHERE manager_id = ?", id,
                       manager.getSurname(), formerId);
        m_database.run("INSERT OR IGNORE INTO managers VALUES (?, ?)", id, manager.getSurname());
    });
}

void CatalogueStore::removeManager(const std::string& managerId) {
    m_database.write([&] { m_database.run("DELETE FROM managers WHERE manager_id = ?", managerId); });
}

bool CatalogueStore::hasTitle(const CatalogueEntry& entry, std::string_view title) const {
    const std::string wanted = foldCase(collapseSpaces(title));
    return foldCase(collapseSpaces(entry.game.getTitle())) == wanted ||
           (entry.builtIn && foldCase(gameType(entry.key).title.render()) == wanted);
}

CatalogueEntry CatalogueStore::entry(const std::string& key) const {
    for (const CatalogueEntry& each : all()) {
        if (each.key == key)
            return each;
    }
    throw Error(message("Catalogue", "That game is no longer in the catalogue."));
}

void CatalogueStore::store(const std::string& key, const Game& game) {
    bool builtIn = false;
    bool keepsTitle = false;
    bool taken = false;
    for (const CatalogueEntry& each : all()) {
        builtIn = builtIn || (each.key == key && each.builtIn);
        (each.key == key ? keepsTitle : taken) |= hasTitle(each, game.getTitle());
    }
    if (taken && !keepsTitle)
        throw Error(
            message("Catalogue", "The catalogue already has a game called “%1”.").arg(game.getTitle()));
    const Manager& manager = game.getManager();
    if (!manager.getManagerID().empty())
        m_database.run("INSERT OR IGNORE INTO managers VALUES (?, ?)", manager.getManagerID(),
                       manager.getSurname());
    // A built-in entry's words are translated and its record names a player, so neither is copied here.
    const auto own = [&](const std::string& text) { return builtIn ? std::string() : text; };
    m_database.run(
        "INSERT INTO catalogue VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, nullif(?8, '')) ON CONFLICT (key) DO UPDATE "
        "SET (title, objective, cost, downloads, best_score, best_player, manager) = "
        "(?2, ?3, ?4, ?5, ?6, ?7, nullif(?8, ''))",
        key, own(game.getTitle()), own(game.getObjective()), game.getCostInPence(), game.getDownloads(),
        builtIn ? 0 : game.getBestScore(), own(game.getBestPlayer()), manager.getManagerID());
}

} // namespace parlour
