#pragma once

#include "core/players/player.h"

#include <set>

namespace parlour {

class Database;

/// The classes. One is there for as long as it has a pupil, and case does not tell two apart.
class ClassStore {
public:
    /// @p database must outlive the store.
    explicit ClassStore(Database& database) : m_database(database) {}

    /// In alphabetical order.
    [[nodiscard]] std::vector<std::string> names() const;
    /// That of the class that @p name means, or else @p name tidied. Throws an Error past a limit.
    [[nodiscard]] std::string spelling(std::string_view name) const;
    /// In the order added. Throws an Error, which lists the classes, if there is none of that @p name.
    [[nodiscard]] std::vector<Player> pupils(std::string_view name) const;
    /// Puts those players into that class, or into none if @p name is empty.
    void move(const std::set<std::string>& ids, std::string_view name);

    /// Every ID that the pupils of that class have had, the deleted and the merged ones too.
    [[nodiscard]] std::set<std::string> idsEverIn(const std::string& name) const;
    /// Deletes those players and takes them out of their classes. @p withResults, their work in lessons goes
    /// too, and so does every match in which nobody else sat who is still in the roster.
    void erase(const std::set<std::string>& ids, bool withResults);

private:
    Database& m_database;
};

/// Those of the @p players.
std::set<std::string> idsOf(const std::vector<Player>& players);

} // namespace parlour
