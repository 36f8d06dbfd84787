#pragma once

#include "core/storage/database.h"

#include <filesystem>
#include <optional>

namespace parlour {

/// A checked copy of a store in the making. It is removed again unless it is moved into place.
class Draft {
public:
    /// Copies @p source to a new file in @p folder, or to a temporary file if that is empty, and checks it.
    /// Damage is reported as that of the source.
    Draft(Database& source, const std::filesystem::path& folder, const Progress& progress);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// The copy.
    [[nodiscard]] Database& database() { return *m_database; }
    /// Syncs and closes the copy, and gives it its name.
    void moveTo(const std::filesystem::path& destination);

    /// Removes the drafts in @p folder that a killed process has left, but none that is being written.
    static void sweep(const std::filesystem::path& folder);

private:
    void discard();

    std::filesystem::path m_path;
    std::optional<Database> m_database;
};

/// Repeats an @p action on a file for up to a second, while it fails as it does on Windows when a virus
/// scanner is reading the file. Returns its last error.
std::error_code retryWhileHeld(const std::function<void(std::error_code&)>& action);

/// Renames a file, with retryWhileHeld().
std::error_code moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Throws a StorageError that names @p path if @p error is set.
void requireSuccess(const std::error_code& error, const std::filesystem::path& path);

} // namespace parlour
