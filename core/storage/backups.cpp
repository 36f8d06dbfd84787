#include "core/storage/backups.h"

#include "core/storage/draft.h"
#include "core/storage/retention.h"
#include "core/storage/schema.h"
#include "core/text/paths.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <fstream>

namespace parlour {
namespace {

namespace fs = std::filesystem;
using Role = Database::Role;

constexpr const char* lossNote = ".lost";     // there while Backups::isStoreLost()
constexpr const char* savingNote = ".saving"; // holds the folder in which a user's copy is being made

fs::path withEnding(fs::path path, const std::string& ending) {
    return path += ending;
}

void removeIfThere(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

std::vector<BackupName> namesIn(const std::string& folder) {
    std::vector<BackupName> names;
    std::error_code noFolder;
    for (const fs::directory_entry& entry : fs::directory_iterator(toPath(folder), noFolder)) {
        if (const auto name = BackupName::parse(fromPath(entry.path().filename())))
            names.push_back(*name);
    }
    std::ranges::sort(names, std::greater(), &BackupName::number);
    return names;
}

/// A checked and up-to-date copy of @p backup.
std::unique_ptr<Draft> draftFrom(const std::string& backup, const fs::path& folder,
                                 const Progress& progress) {
    Database source(backup, Role::ReadOnly, progress.stop);
    auto draft = std::make_unique<Draft>(source, folder, progress);
    migrate(draft->database(), schemaSteps());
    return draft;
}

} // namespace

Backups::Backups(const std::string& storePath) : m_store(toPath(storePath)) {}

std::string Backups::folder() const {
    return fromPath(m_store.parent_path() / "backups");
}

std::vector<std::string> Backups::list() const {
    std::vector<std::string> paths;
    for (const BackupName& name : namesIn(folder()))
        paths.push_back(fromPath(toPath(folder()) / name.text()));
    return paths;
}

std::vector<std::string> Backups::listWithStrays() const {
    std::vector<std::string> paths = list();
    if (std::error_code unknown; fs::exists(withEnding(m_store, ".before-upgrade"), unknown))
        paths.push_back(fromPath(withEnding(m_store, ".before-upgrade")));
    return paths;
}

std::vector<std::string> Backups::listDamagedStores() const {
    std::vector<std::string> paths;
    std::error_code noFolder;
    for (const fs::directory_entry& entry : fs::directory_iterator(m_store.parent_path(), noFolder)) {
        if (fromPath(entry.path().filename()).starts_with(fromPath(m_store.filename()) + ".damaged-"))
            paths.push_back(fromPath(entry.path()));
    }
    return paths;
}

bool Backups::isDue() const {
    const auto dayOf = [](std::int64_t time) { return formatUtc(time).substr(0, 10); };
    const std::vector<BackupName> names = namesIn(folder());
    const auto daily = std::ranges::find(names, "daily", &BackupName::occasion);
    return daily == names.end() || dayOf(daily->time) != dayOf(currentTime());
}

void Backups::make(Database& store, std::string_view occasion, const Progress& progress) const {
    std::error_code error;
    fs::create_directories(toPath(folder()), error);
    requireSuccess(error, toPath(folder()));
    Draft draft(store, toPath(folder()), progress);
    const std::vector<BackupName> older = namesIn(folder());
    const BackupName name{older.empty() ? 1 : older.front().number + 1, currentTime(), std::string(occasion)};
    const fs::path path = toPath(folder()) / name.text();
    draft.moveTo(path);
    if (occasion == "daily") {
        Database newest(fromPath(path), Role::ReadOnly, progress.stop);
        prune(newest);
    }
}

void Backups::prune(Database& newest) const {
    constexpr double mostOfIt = 0.75;
    const std::vector<BackupName> names = namesIn(folder());
    const std::vector<BackupName> old = pastTheirTime(names);
    std::string successor = newest.path(); // the nearest newer backup that stays
    for (const BackupName& name : names) {
        const std::string path = fromPath(toPath(folder()) / name.text());
        const auto isSpare = [&] {
            Database older(path, Role::ReadOnly);
            if (!holdsDataOf(newest, older, mostOfIt))
                return false;
            // What a user has deleted is let go after a year, but what a restore replaced was never deleted.
            if ((name.occasion == "daily" && isOverAYearOld(name, names)) || holdsDataOf(newest, older, 1))
                return true;
            Database next(successor, Role::ReadOnly);
            const bool isHeld = holdsDataOf(next, older, 1);
            if (isHeld)
                next.checkForDamage();
            return isHeld;
        };
        try {
            if (std::ranges::count(old, name.number, &BackupName::number) > 0 && isSpare()) {
                removeIfThere(toPath(path));
                continue;
            }
        } catch (const StorageError&) { // there is no telling what it holds, so it stays
        }
        successor = path;
    }
}

std::optional<Message> Backups::maintain(Database& store, const Progress& progress) const {
    sweep();
    std::optional<Message> failure;
    for (const bool keeps : {isDue(), false}) {
        try {
            keeps ? make(store, "daily", progress) : checkCopy(store, progress);
            break;
        } catch (const StorageError& error) {
            if (error.cause() == StorageError::Cause::Damaged)
                throw;
            if (!keeps)
                break;
            failure = error.reason();
        }
    }
    return failure;
}

void Backups::sweep() const {
    std::string saving;
    std::getline(std::ifstream(withEnding(m_store, savingNote)), saving);
    for (const fs::path& place : {m_store.parent_path(), toPath(folder()), toPath(saving)})
        Draft::sweep(place);
    removeIfThere(withEnding(m_store, savingNote));
}

bool Backups::isStoreLost() const {
    std::error_code unknown;
    return (!fs::exists(m_store, unknown) || fs::exists(withEnding(m_store, lossNote), unknown)) &&
           !list().empty();
}

void Backups::noteLossOfStore() const {
    if (isStoreLost())
        std::ofstream(withEnding(m_store, lossNote)).flush();
}

void Backups::acceptLossOfStore() const {
    removeIfThere(withEnding(m_store, lossNote));
}

std::vector<Message> Backups::amend(const std::set<std::string>& playerIds,
                                    const std::function<void(Database&)>& change,
                                    const Progress& progress) const {
    const std::vector<std::string> paths = listWithStrays();
    const auto holdsAny = [&](const std::string& path) {
        Database copy(path, Role::ReadOnly, progress.stop);
        return std::ranges::any_of(playerIds, [&](const std::string& id) {
            return copy.integer("SELECT 1 FROM players WHERE uuid = ?", id) != 0;
        });
    };
    std::vector<Message> failures;
    for (double done = 0; const std::string& path : paths) {
        progress.report(done++ / static_cast<double>(paths.size()));
        try {
            if (!holdsAny(path))
                continue;
            const auto draft = draftFrom(path, toPath(path).parent_path(), {progress.stop, {}});
            change(draft->database());
            draft->moveTo(toPath(path));
        } catch (const StorageError& error) {
            failures.push_back(error.reason());
        }
    }
    return failures;
}

void Backups::checkCopy(Database& store, const Progress& progress) {
    const Draft checked(store, {}, progress);
}

void Backups::saveCopy(Database& store, const std::string& path, const Progress& progress) {
    if (std::error_code missing; fs::equivalent(toPath(path), toPath(store.path()), missing))
        throw Error(
            message("Storage", "%1 is the file that Parlour is using. Choose another name for the backup.")
                .arg(path));
    // MinGW's absolute() would turn //server/share into a folder on this computer.
    const fs::path file = toPath(path).has_root_directory() ? toPath(path) : fs::absolute(toPath(path));
    const fs::path place = file.parent_path();
    const fs::path note = withEnding(toPath(store.path()), savingNote);
    std::ofstream(note) << fromPath(place);
    Draft(store, place, progress).moveTo(file);
    removeIfThere(note);
}

BackupContents Backups::inspect(const std::string& backup, bool checks, const Progress& progress) {
    BackupContents contents;
    try {
        Database copy(backup, Role::ReadOnly, progress.stop);
        contents.players = copy.integer("SELECT count(*) FROM players WHERE first_name != ''");
        contents.matches = copy.integer("SELECT count(*) FROM history WHERE seat = 1");
        if (checks)
            copy.checkThoroughly(progress);
    } catch (const StorageError& error) {
        contents.problem = error.reason();
        contents.isDamaged = error.cause() == StorageError::Cause::Damaged;
    }
    return contents;
}

void Backups::restore(Database& store, const std::string& backup, const Progress& progress) const {
    const auto draft = draftFrom(backup, m_store.parent_path(), progress.part(0, 0.3));
    make(store, "restore", progress.part(0.3, 0.6));
    draft->database().copyTo(store, progress.part(0.6, 1));
    acceptLossOfStore();
}

std::string Backups::replaceDamaged(const std::string& backup, const Progress& progress) const {
    const auto draft = backup.empty() ? nullptr : draftFrom(backup, m_store.parent_path(), progress);
    std::string stamp = formatUtc(currentTime());
    std::erase(stamp, ':');
    std::error_code error;
    fs::path aside = withEnding(m_store, ".damaged-" + stamp);
    while (fs::exists(aside, error))
        aside += "+";
    // Its journal goes with it, or SQLite would roll that into the new file.
    moveFile(withEnding(m_store, "-journal"), withEnding(aside, "-journal"));
    if (fs::exists(m_store, error))
        error = moveFile(m_store, aside);
    else
        aside.clear();
    requireSuccess(error, m_store);
    if (draft) {
        draft->moveTo(m_store);
        acceptLossOfStore();
    }
    return fromPath(aside);
}

} // namespace parlour
