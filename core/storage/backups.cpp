#include "core/storage/backups.h"

#include "core/storage/database.h"
#include "core/text/paths.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <charconv>

namespace parlour {
namespace {

namespace fs = std::filesystem;

void require(const std::error_code& error, const fs::path& path) {
    if (error)
        throw StorageError(StorageError::Cause::Other, fromPath(path), error.message());
}

fs::path withEnding(fs::path path, const std::string& ending) {
    return path += ending;
}

std::string timeForName() {
    std::string time = formatUtc(currentTime());
    std::erase(time, ':');
    return time;
}

/// Backups are numbered, since a wrong clock must not decide which is removed. Other files give 0.
int numberOf(const fs::path& backup) {
    const std::string name = fromPath(backup.filename());
    const std::string_view prefix = "parlour-";
    int number = 0;
    if (name.starts_with(prefix) && name.ends_with(".db"))
        std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
    return number;
}

/// A file beside its destination, which is removed again unless it is moved there.
class Draft {
public:
    explicit Draft(const fs::path& beside) : m_path(withEnding(beside, ".part")) { discard(); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { discard(); }

    [[nodiscard]] std::string path() const { return fromPath(m_path); }

    /// Copies a backup here, checks it and brings it up to date.
    void fillFrom(const std::string& backup, const Progress& progress) const {
        std::error_code error;
        fs::copy_file(toPath(backup), m_path, error);
        require(error, toPath(backup));
        fs::permissions(m_path, fs::perms::owner_write, fs::perm_options::add, error);
        try {
            Database(path(), Database::Role::Copy).checkForDamage(progress);
        } catch (const StorageError& failure) {
            const bool isTheBackups = failure.cause() == StorageError::Cause::Damaged ||
                                      failure.cause() == StorageError::Cause::TooNew;
            throw isTheBackups ? StorageError(failure.cause(), backup) : failure;
        }
    }

    void moveTo(const fs::path& destination) const {
        std::error_code error;
        fs::rename(m_path, destination, error);
        require(error, destination);
    }

private:
    void discard() const {
        std::error_code ignored;
        fs::remove(m_path, ignored);
        fs::remove(withEnding(m_path, "-journal"), ignored);
    }

    fs::path m_path;
};

void copyInto(const std::string& path, Database& store, const Progress& progress) {
    Database copy(path, Database::Role::Scratch);
    store.copyTo(copy, progress);
    try {
        copy.checkForDamage(progress);
    } catch (const StorageError& failure) {
        throw failure.cause() == StorageError::Cause::Damaged ? StorageError(failure.cause(), store.path())
                                                              : failure;
    }
}

} // namespace

Backups::Backups(const std::string& storePath) : m_store(toPath(storePath)) {}

std::string Backups::folder() const {
    return fromPath(m_store.parent_path() / "backups");
}

std::vector<std::string> Backups::list() const {
    std::vector<std::string> paths;
    std::error_code noFolder;
    for (const fs::directory_entry& entry : fs::directory_iterator(toPath(folder()), noFolder)) {
        if (numberOf(entry.path()) > 0)
            paths.push_back(fromPath(entry.path()));
    }
    std::sort(paths.begin(), paths.end(), [](const auto& left, const auto& right) {
        return numberOf(toPath(left)) > numberOf(toPath(right));
    });
    return paths;
}

bool Backups::isDue() const {
    const std::vector<std::string> paths = list();
    return paths.empty() ||
           fromPath(toPath(paths.front()).filename()).find(timeForName().substr(0, 10)) == std::string::npos;
}

void Backups::make(Database& store, std::string_view occasion, const Progress& progress) const {
    std::error_code error;
    fs::create_directories(toPath(folder()), error);
    require(error, toPath(folder()));
    const Draft draft(toPath(folder()) / occasion);
    copyInto(draft.path(), store, progress);
    const std::vector<std::string> older = list();
    const int number = older.empty() ? 1 : numberOf(toPath(older.front())) + 1;
    draft.moveTo(toPath(folder()) / ("parlour-" + std::to_string(number) + '-' + timeForName() + '-' +
                                     std::string(occasion) + ".db"));
    for (std::size_t index = kept - 1; index < older.size(); ++index)
        fs::remove(toPath(older[index]), error);
}

void Backups::checkCopy(Database& store, const Progress& progress) {
    copyInto("", store, progress);
}

void Backups::saveCopy(Database& store, const std::string& path, const Progress& progress) {
    if (std::error_code missing; fs::equivalent(toPath(path), toPath(store.path()), missing))
        throw Error(
            message("Storage", "%1 is the file that Parlour is using. Choose another name for the backup.")
                .arg(path));
    const Draft draft(toPath(path));
    copyInto(draft.path(), store, progress);
    draft.moveTo(toPath(path));
}

void Backups::restore(Database& store, const std::string& backup, const Progress& progress) const {
    const Draft draft(m_store);
    draft.fillFrom(backup, progress);
    make(store, "restore", progress);
    Database(draft.path(), Database::Role::Copy).copyTo(store, progress);
}

std::string Backups::replaceDamaged(const std::string& backup, const Progress& progress) const {
    const Draft draft(m_store);
    if (!backup.empty())
        draft.fillFrom(backup, progress);
    std::error_code error;
    fs::path aside = withEnding(m_store, ".damaged-" + timeForName());
    while (fs::exists(aside, error))
        aside += "+";
    // Its journal goes with it, or SQLite would roll that into the new file.
    fs::rename(withEnding(m_store, "-journal"), withEnding(aside, "-journal"), error);
    fs::rename(m_store, aside, error);
    require(error, m_store);
    if (!backup.empty())
        draft.moveTo(m_store);
    return fromPath(aside);
}

} // namespace parlour
