#pragma once

#include "core/text/message.h"
#include "core/text/progress.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace parlour {

class Database;

/// What a backup holds, for choosing among them.
struct BackupContents {
    std::int64_t players = 0;            ///< Not counting deleted ones.
    std::int64_t matches = 0;            ///< Finished ones.
    std::optional<Message> problem = {}; ///< Why it cannot be restored.
    bool isDamaged = false;              ///< Whether that is the problem.
};

/// The copies of one store: the automatic ones in the folder "backups" beside it, and those that users make.
///
/// One rule governs them: nothing removes the best remaining copy of someone's data. Every copy is checked
/// for damage before it replaces anything. Failures throw an Error.
class Backups {
public:
    static constexpr std::size_t kept = 5;        ///< The latest backups of each occasion that always stay.
    static constexpr std::size_t weeksKept = 4;   ///< The last daily backup of so many weeks stays too.
    static constexpr std::size_t monthsKept = 12; ///< And that of so many months.

    /// @p storePath is Database::path().
    explicit Backups(const std::string& storePath);

    /// Where the automatic backups are.
    [[nodiscard]] std::string folder() const;
    /// Their paths, newest first.
    [[nodiscard]] std::vector<std::string> list() const;
    /// With the one beside the store, which an upgrade makes if the folder is out of reach.
    [[nodiscard]] std::vector<std::string> listWithStrays() const;
    /// The files that replaceDamaged() has set aside.
    [[nodiscard]] std::vector<std::string> listDamagedStores() const;
    /// Whether no daily one has been made yet on this day, in UTC.
    [[nodiscard]] bool isDue() const;
    /// Makes an automatic backup with @p occasion in its name. Only a "daily" one
    /// then removes old backups, and only those that it holds most of and that hold nothing of their own.
    void make(Database& store, std::string_view occasion, const Progress& progress = {}) const;
    /// Checks a copy of @p store for damage, and keeps it as the day's backup if that is due. Damage is
    /// thrown; any other reason why there is no backup is returned.
    [[nodiscard]] std::optional<Message> maintain(Database& store, const Progress& progress = {}) const;
    /// Removes the half-made copies that a kill has left.
    void sweep() const;

    /// Whether the store has vanished from beside its backups, even if a new one has been made since, and
    /// nobody has decided yet what to do about it.
    [[nodiscard]] bool isStoreLost() const;
    /// Keeps isStoreLost() true once a new store has been made.
    void noteLossOfStore() const;
    /// Makes isStoreLost() false again, as restoring does.
    void acceptLossOfStore() const;

    /// Makes a @p change to every automatic backup that holds any of those players, as when a class is to be
    /// erased for good. Each is replaced whole or not at all. Returns why some could not be.
    [[nodiscard]] std::vector<Message> amend(const std::set<std::string>& playerIds,
                                             const std::function<void(Database&)>& change,
                                             const Progress& progress = {}) const;

    /// Looks for damage in a temporary copy, since Database::checkForDamage() would keep a move waiting.
    static void checkCopy(Database& store, const Progress& progress = {});
    /// Saves a copy wherever the user wants it.
    static void saveCopy(Database& store, const std::string& path, const Progress& progress = {});
    /// Counts what @p backup holds and, if @p checks, looks for damage, which takes much longer.
    static BackupContents inspect(const std::string& backup, bool checks, const Progress& progress = {});
    /// Backs @p store up, and then replaces its data with that of @p backup. No backup is changed or removed.
    void restore(Database& store, const std::string& backup, const Progress& progress = {}) const;
    /// Renames a damaged store that nobody has open, and returns its new path; that is empty if there was no
    /// file. Its place is taken by a copy of @p backup, or left empty if that is empty.
    std::string replaceDamaged(const std::string& backup, const Progress& progress = {}) const;

private:
    void prune(Database& newest) const;

    std::filesystem::path m_store;
};

} // namespace parlour
