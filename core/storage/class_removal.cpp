#include "core/storage/class_removal.h"

#include "core/storage/backups.h"
#include "core/storage/class_store.h"
#include "core/storage/database.h"
#include "core/storage/player_store.h"
#include "core/text/unicode.h"

namespace parlour {
namespace {

/// Those in a @p backup of any version who have a name.
std::vector<Player> playersIn(const std::string& backup, const Progress& progress) {
    constexpr int firstWithClasses = 5;
    Database copy(backup, Database::Role::ReadOnly, progress.stop);
    Query row =
        copy.query(copy.integer("PRAGMA user_version") < firstWithClasses
                       ? "SELECT uuid, first_name, last_name, '' FROM players WHERE first_name != ''"
                       : "SELECT uuid, first_name, last_name, class FROM players WHERE first_name != ''");
    std::vector<Player> players;
    while (row.next()) {
        players.emplace_back(Name(row.text(1), row.text(2)), "", makeRollable("2d6"), row.text(3));
        players.back().setId(row.text(0));
    }
    return players;
}

/// Adds to the @p ids those that the same pupils have in the backups, and returns where others may have been
/// theirs.
std::vector<Message> addIdsInBackups(Database& store, const std::string& className,
                                     std::set<std::string>& ids, const Progress& progress) {
    const PlayerStore roster(store);
    std::set<std::string> names;
    for (const Player& player : roster.all()) {
        if (ids.contains(player.getId()) && !player.getName().isStarter())
            names.insert(player.getName().key());
    }
    std::vector<Message> doubts;
    for (const std::string& path : Backups(store.path()).listWithStrays()) {
        std::int64_t unsure = 0;
        try {
            for (const Player& player : playersIn(path, progress)) {
                const bool hasName = names.contains(player.getName().key());
                const bool hasClass = foldCase(player.getClassName()) == foldCase(className);
                if (!(hasName || hasClass) || ids.contains(player.getId()) ||
                    roster.contains(roster.identify(player.getId()).value_or("")))
                    continue;
                if (hasName && hasClass)
                    ids.insert(player.getId());
                else
                    ++unsure;
            }
        } catch (const StorageError&) { // Backups::amend() names it
        }
        if (unsure > 0)
            doubts.push_back(
                message(
                    "Players",
                    "%1 has %n player(s) with only the name or only the class of a pupil, who may be somebody else.",
                    nullptr, unsure)
                    .arg(path));
    }
    return doubts;
}

} // namespace

std::vector<Message> removeClass(Database& store, const ClassRemoval& removal, const Progress& progress) {
    std::set<std::string> ids = ClassStore(store).idsEverIn(removal.className);
    const auto erase = [&](Database& each) { ClassStore(each).erase(ids, removal.withResults); };
    std::vector<Message> remains;
    // The backups come first: once the class has gone from the store, this could not be tried again.
    if (removal.inBackups) {
        const Backups backups(store.path());
        remains = addIdsInBackups(store, removal.className, ids, progress);
        for (Message& failure : backups.amend(ids, erase, progress))
            remains.push_back(std::move(failure));
        for (const std::string& path : backups.listDamagedStores())
            remains.push_back(StorageError(StorageError::Cause::Damaged, path).reason());
    }
    erase(store);
    return remains;
}

} // namespace parlour
