#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// @file
/// How automatic backups are named, and which of them are old enough to go.

namespace parlour {

class Database;

/// What the file name of an automatic backup says: "parlour-7-2026-03-01T093000Z-daily.db".
struct BackupName {
    int number = 0;        ///< Counts up, since a wrong clock must not decide which is the newest.
    std::int64_t time = 0; ///< Seconds since 1970, UTC.
    std::string occasion;  ///< Such as "daily", "upgrade" or "restore".

    /// Nothing for a file that Parlour did not name.
    static std::optional<BackupName> parse(const std::string& fileName);
    /// The reverse of parse().
    [[nodiscard]] std::string text() const;
};

/// Those of @p newestFirst that are not among the last few of their occasion, nor the last daily one of a
/// recent week or month.
std::vector<BackupName> pastTheirTime(const std::vector<BackupName>& newestFirst);

/// Whether the daily backups that follow that one, among @p all, show that a year has passed. No single wrong
/// date can make it so.
bool isOverAYearOld(const BackupName& name, const std::vector<BackupName>& all);

/// Whether @p newer holds all the tableContents() of @p older or, for a @p share below 1, that share of its
/// players, of its matches and of its catalogue. It goes by their IDs, so a new store holds nothing of an old
/// one.
bool holdsDataOf(Database& newer, Database& older, double share);

} // namespace parlour
