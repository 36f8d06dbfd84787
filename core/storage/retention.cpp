#include "core/storage/retention.h"

#include "core/storage/backups.h"
#include "core/storage/database.h"
#include "core/storage/table_contents.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <map>
#include <regex>
#include <set>

namespace parlour {
namespace {

constexpr std::int64_t day = 86'400;

std::string monthOf(const BackupName& name) {
    return formatUtc(name.time).substr(0, 7);
}

/// Walks the two listings side by side.
bool holds(Database& newer, Database& older, const TableContents& contents, double share) {
    // IDs are random, so the first thousand are a fair sample where a share is all that is asked.
    constexpr double sample = 1000;
    const auto canList = [&](Database& copy) {
        return copy.integer("PRAGMA user_version") >= contents.since;
    };
    if (!canList(older))
        return true;
    Query wanted = older.query(contents.listing);
    if (!canList(newer))
        return !wanted.next();
    Query offered = newer.query(contents.listing);
    bool hasMore = offered.next();
    double all = 0;
    double held = 0;
    for (; (share < 1 ? all < sample : held == all) && wanted.next(); ++all) {
        while (hasMore && offered.view(0) < wanted.view(0))
            hasMore = offered.next();
        held += hasMore && offered.view(0) == wanted.view(0) ? 1 : 0;
    }
    return held >= all * share;
}

} // namespace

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
    std::map<std::string, std::size_t> counts;
    std::set<std::int64_t> weeks;
    std::set<std::string> months;
    std::vector<BackupName> old;
    for (const BackupName& name : newestFirst) {
        bool stays = ++counts[name.occasion] <= Backups::kept;
        if (name.occasion == "daily") {
            const std::int64_t week = (name.time / day + 3) / 7; // 1970 began on a Thursday
            stays |= weeks.size() < Backups::weeksKept && weeks.insert(week).second;
            stays |= months.size() < Backups::monthsKept && months.insert(monthOf(name)).second;
        }
        if (!stays)
            old.push_back(name);
    }
    return old;
}

bool isOverAYearOld(const BackupName& name, const std::vector<BackupName>& all) {
    constexpr std::int64_t year = 366 * day;
    std::set<std::string> monthsSince;
    int witnesses = 0;
    for (const BackupName& later : all) {
        if (later.occasion == "daily" && later.number > name.number) {
            monthsSince.insert(monthOf(later));
            witnesses += later.time - name.time > year;
        }
    }
    // One witness may have a wrong date, and the months guard against a wrong date of its own.
    return witnesses >= 2 && monthsSince.size() >= Backups::monthsKept;
}

bool holdsDataOf(Database& newer, Database& older, double share) {
    return std::ranges::all_of(tableContents(), [&](const TableContents& contents) {
        return !contents.listing || (share < 1 && !contents.isIdentity) ||
               holds(newer, older, contents, share);
    });
}

} // namespace parlour
