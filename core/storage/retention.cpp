#include "core/storage/retention.h"

#include "core/storage/backups.h"
#include "core/storage/database.h"
#include "core/text/utc_time.h"

#include <map>
#include <regex>
#include <set>

namespace parlour {

std::optional<BackupName> BackupName::parse(const std::string& fileName) {
    static const std::regex form(
        R"(parlour-([1-9]\d{0,8})-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([-\w]+)\.db)");
    std::smatch parts;
    if (!std::regex_match(fileName, parts, form))
        return std::nullopt;
    const std::optional<std::int64_t> time = parseUtc(parts.format("$2:$3:$4"));
    return time ? std::optional(BackupName{std::stoi(parts[1]), *time, parts[5]}) : std::nullopt;
}

std::string BackupName::text() const {
    std::string stamp = formatUtc(time);
    std::erase(stamp, ':');
    return "parlour-" + std::to_string(number) + '-' + stamp + '-' + occasion + ".db";
}

std::vector<BackupName> pastTheirTime(const std::vector<BackupName>& newestFirst) {
    constexpr std::int64_t day = 86'400;
    std::map<std::string, std::size_t> counts;
    std::set<std::int64_t> weeks;
    std::set<std::string> months;
    std::vector<BackupName> old;
    for (const BackupName& name : newestFirst) {
        bool stays = ++counts[name.occasion] <= Backups::kept;
        if (name.occasion == "daily") {
            const std::int64_t week = (name.time / day + 3) / 7; // 1970 began on a Thursday
            stays |= weeks.size() < Backups::weeksKept && weeks.insert(week).second;
            stays |= months.size() < Backups::monthsKept &&
                     months.insert(formatUtc(name.time).substr(0, 7)).second;
        }
        if (!stays)
            old.push_back(name);
    }
    return old;
}

bool holdsDataOf(Database& newer, Database& older, double share) {
    // IDs are random, so the first thousand are a fair sample where a share is all that is asked.
    const std::int64_t limit = share < 1 ? 1000 : -1;
    const auto holds = [&](const char* listing, const char* lookUp) {
        double all = 0;
        double held = 0;
        for (Query row = older.query(listing, limit); row.next() && (share < 1 || held == all); ++all)
            held += static_cast<double>(newer.integer(lookUp, row.view(0)));
        return held >= all * share;
    };
    const auto hasLessons = [](Database& copy) {
        return copy.integer("SELECT 1 FROM sqlite_schema WHERE name = 'lessons'") != 0;
    };
    return holds("SELECT uuid FROM players WHERE first_name != '' ORDER BY uuid LIMIT ?",
                 "SELECT 1 FROM players WHERE uuid = ? AND first_name != ''") &&
           holds("SELECT key FROM catalogue ORDER BY key LIMIT ?", "SELECT 1 FROM catalogue WHERE key = ?") &&
           (share < 1 || !hasLessons(older) ||
            (hasLessons(newer) && holds("SELECT uuid FROM lessons ORDER BY uuid LIMIT ?",
                                        "SELECT 1 FROM lessons WHERE uuid = ?"))) &&
           holds("SELECT uuid FROM history WHERE seat = 1 ORDER BY uuid LIMIT ?",
                 "SELECT 1 FROM history WHERE uuid = ? AND seat = 1");
}

} // namespace parlour
