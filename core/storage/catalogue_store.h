#pragma once

#include "core/catalogue/game.h"

namespace parlour {

class Database;

/// A game in the catalogue.
struct CatalogueEntry {
    std::string key;      ///< Stays the same when the title changes.
    bool builtIn = false; ///< If so, its title, objective and best score cannot be edited.
    Game game;            ///< Its figures.
};

/// The catalogue and its managers. A built-in game's best score is read from the history each time, so
/// the two cannot disagree.
class CatalogueStore {
public:
    /// Built-in entries are worded in @p language. @p database must outlive the store.
    explicit CatalogueStore(Database& database, Language language = {})
        : m_database(database), m_language(std::move(language)) {}

    /// The built-in games, then the others in the order added.
    [[nodiscard]] std::vector<CatalogueEntry> all() const;
    /// The entry of that title, in any case; English titles always work. Throws an Error if there is none.
    [[nodiscard]] CatalogueEntry find(std::string_view title) const;
    /// Stores a game, and its manager if they are new, and returns its key. Refuses a title that is taken.
    std::string add(const Game& game);
    /// Reads an entry, lets @p change edit it and stores it, in one transaction.
    void change(const std::string& key, const std::function<void(Game&)>& change);
    /// Refuses a built-in game.
    void remove(const std::string& key);

    /// In alphabetical order.
    [[nodiscard]] std::vector<Manager> managers() const;
    /// Replaces the manager with @p formerId, or adds one if that is empty. Refuses an ID that is taken.
    void saveManager(const Manager& manager, const std::string& formerId = {});
    /// Their games stay, without a manager.
    void removeManager(const std::string& managerId);

private:
    [[nodiscard]] bool hasTitle(const CatalogueEntry& entry, std::string_view title) const;
    [[nodiscard]] CatalogueEntry entry(const std::string& key) const;
    void store(const std::string& key, const Game& game);

    Database& m_database;
    Language m_language;
};

} // namespace parlour
