#pragma once

#include "core/text/progress.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace parlour {

class Database;

/// The copies of one store: the automatic ones in the folder "backups" beside it, and those that users make.
/// Every copy is checked for damage before it replaces anything. Failures throw an Error.
class Backups {
public:
    static constexpr std::size_t kept = 5; ///< How many automatic backups there are at most.

    /// @p storePath is Database::path().
    explicit Backups(const std::string& storePath);

    /// Where the automatic backups are.
    [[nodiscard]] std::string folder() const;
    /// Their paths, newest first.
    [[nodiscard]] std::vector<std::string> list() const;
    /// Whether none has been made yet on this day, in UTC.
    [[nodiscard]] bool isDue() const;
    /// Makes an automatic backup with @p occasion in its name, then removes the oldest.
    void make(Database& store, std::string_view occasion, const Progress& progress = {}) const;

    /// Looks for damage in a temporary copy, since Database::checkForDamage() would keep a move waiting.
    static void checkCopy(Database& store, const Progress& progress = {});
    /// Saves a copy wherever the user wants it.
    static void saveCopy(Database& store, const std::string& path, const Progress& progress = {});
    /// Backs @p store up, and then replaces its data with that of @p backup, which is left as it is.
    void restore(Database& store, const std::string& backup, const Progress& progress = {}) const;
    /// Renames a damaged store that nobody has open, and returns its new path. Its place is taken by a copy
    /// of @p backup, or left empty if that is empty.
    std::string replaceDamaged(const std::string& backup, const Progress& progress = {}) const;

private:
    std::filesystem::path m_store;
};

} // namespace parlour
