#include "core/storage/database.h"

#include "core/storage/backups.h"
#include "core/storage/schema.h"
#include "core/text/paths.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <utility>

namespace parlour {

using Cause = StorageError::Cause;

Database::Database(std::string path, Role role, std::stop_token stop)
    : m_path(std::move(path)), m_role(role), m_stop(std::move(stop)) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(toPath(m_path), missing);
    const bool isStore = role == Role::Store || role == Role::Existing;
    // SQLite takes a file that was cut down to almost nothing for a new one.
    if (isStore && !missing && size < 100 && (size > 0 || !Backups(m_path).list().empty()))
        throw StorageError(Cause::Damaged, m_path);
    if (missing == std::errc::no_such_file_or_directory && m_path != inMemory && role != Role::Scratch) {
        if (role != Role::Store)
            throw StorageError(Cause::Missing, m_path);
        Backups(m_path).noteLossOfStore();
    }
    open();
}

Database::~Database() = default;

void Database::open() {
    connect(m_path);
    m_readsThroughCopy = false;
    if (m_role == Role::Scratch)
        return;
    const std::size_t version = checkedVersion(*this);
    if (version == 0 && m_role != Role::Store)
        throw StorageError(Cause::Damaged, m_path);
    if (m_role == Role::ReadOnly || version == schemaSteps().size())
        return;
    try {
        upgrade(version);
    } catch (const StorageError& error) {
        if (version == 0 || (error.cause() != Cause::ReadOnly && error.cause() != Cause::Full))
            throw;
        readThroughCopy();
    }
}

void Database::connect(const std::string& path) {
    const bool creates = m_role == Role::Store || m_role == Role::Scratch || path.empty();
    const int flags = (m_role == Role::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                      (m_role == Role::Store ? SQLITE_OPEN_FULLMUTEX : SQLITE_OPEN_NOMUTEX) |
                      (creates ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_URI;
    m_statements.clear();
    try {
        m_connection = std::make_unique<SQLite::Database>(path, flags);
    } catch (const SQLite::Exception& error) {
        StorageError::raise(error.getErrorCode(), m_path);
    }
    sqlite3_extended_result_codes(m_connection->getHandle(), 1);
    sqlite3_busy_handler(m_connection->getHandle(), waitForLock, this);
    setStop(m_stop);
    // FULL would not sync the journal's removal, and erased names must not linger in free pages.
    const int code = m_connection->tryExec(
        "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    // This first read is sound SQL, so a plain error means that the file's header is not.
    if (code != SQLITE_OK)
        StorageError::raise(code == SQLITE_ERROR ? SQLITE_NOTADB : code, m_path);
}

void Database::upgrade(std::size_t version) {
    if (version > 0 && m_role != Role::Copy) {
        // A store that cannot be written to would otherwise be backed up each time that it is opened.
        rehearse([this] { runScript("PRAGMA user_version = 0"); });
        try {
            Backups(m_path).make(*this, "upgrade", {m_stop, {}});
        } catch (const StorageError&) { // the folder of backups may be out of reach
            Backups::saveCopy(*this, m_path + ".before-upgrade", {m_stop, {}});
        }
    }
    migrate(*this, schemaSteps());
}

void Database::readThroughCopy() {
    Database original(m_path, Role::ReadOnly, m_stop);
    connect("");
    original.copyTo(*this, {m_stop, {}});
    migrate(*this, schemaSteps());
    runScript("PRAGMA query_only = ON");
    m_readsThroughCopy = true;
}

bool Database::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(m_connection->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::write(const std::function<void()>& changes) {
    if (sqlite3_get_autocommit(m_connection->getHandle()))
        transact(changes, "COMMIT");
    else
        changes();
}

void Database::rehearse(const std::function<void()>& changes) {
    transact(changes, "ROLLBACK");
}

void Database::transact(const std::function<void()>& changes, const char* ending) {
    // A connection that was opened on a read-only file stays read-only after the file is mended.
    if (m_readsThroughCopy || sqlite3_db_readonly(m_connection->getHandle(), "main") == 1) {
        if (const std::unique_lock idle(m_copying, std::try_to_lock); idle && !hasMoved())
            m_readsThroughCopy ? open() : connect(m_path);
    }
    run("BEGIN IMMEDIATE");
    try {
        changes();
        run(ending);
    } catch (...) {
        m_connection->tryExec("ROLLBACK"); // fails harmlessly where SQLite has rolled back by itself
        throw;
    }
}

void Database::rewrite(const std::string& table) {
    // Unlike the pragma, this works inside a transaction. Every row comes back, so no reference is broken.
    const auto enforceReferences = [this](int isOn) {
        sqlite3_db_config(m_connection->getHandle(), SQLITE_DBCONFIG_ENABLE_FKEY, isOn, nullptr);
    };
    const std::string copy = "copy_of_" + table;
    const auto moving = [](const std::string& from, const std::string& to) {
        return "INSERT INTO " + to + " SELECT * FROM " + from + "; DELETE FROM " + from + ';';
    };
    // The copy is not dropped, which SQLite would refuse while the caller is reading.
    const std::string script = "CREATE TEMP TABLE IF NOT EXISTS " + copy + " AS SELECT * FROM " + table +
                               " LIMIT 0;" + moving(table, copy) + moving(copy, table);
    write([&] {
        enforceReferences(0);
        const int code = m_connection->tryExec(script);
        enforceReferences(1);
        if (code != SQLITE_OK)
            StorageError::raise(code, m_path);
    });
}

void Database::checkForDamage(const Progress& progress) {
    check("PRAGMA quick_check(1)", progress);
}

void Database::checkThoroughly(const Progress& progress) {
    check("PRAGMA integrity_check(1)", progress);
}

void Database::check(const char* pragma, const Progress& progress) {
    const std::stop_token usual = m_stop;
    setStop(progress.stop);
    Query result = query(pragma);
    if (!result.next() || result.view(0) != "ok")
        throw StorageError(Cause::Damaged, m_path);
    setStop(usual);
}

void Database::copyTo(Database& target, const Progress& progress) {
    const std::scoped_lock alone(m_copying);
    sqlite3* const destination = target.m_connection->getHandle();
    const auto finish = [this](sqlite3_backup* done) {
        sqlite3_backup_finish(done);
        m_copier = std::thread::id();
    };
    const std::unique_ptr<sqlite3_backup, decltype(finish)> copy(
        sqlite3_backup_init(destination, "main", m_connection->getHandle(), "main"), finish);
    if (!copy)
        StorageError::raise(sqlite3_extended_errcode(destination), target.m_path);
    m_copier = std::this_thread::get_id();
    auto lastStep = std::chrono::steady_clock::now();
    for (int pagesEach = 128, done = 0;;) {
        progress.report(done / (sqlite3_backup_pagecount(copy.get()) + 1.0));
        const int code = sqlite3_backup_step(copy.get(), pagesEach);
        const auto now = std::chrono::steady_clock::now();
        if (code == SQLITE_DONE)
            return;
        if (code == SQLITE_OK) {
            const int before = std::exchange(done, sqlite3_backup_pagecount(copy.get()) -
                                                       sqlite3_backup_remaining(copy.get()));
            // It has started again. Ever longer steps are sure to finish, however often others write.
            if (done <= before)
                pagesEach = std::min(pagesEach * 4, 1 << 28);
            lastStep = now;
        } else if ((code & 0xFF) != SQLITE_BUSY || now - lastStep > usualPatience) {
            const bool isTheSources = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
            StorageError::raise(code, isTheSources ? m_path : target.m_path);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(200)); // the other thread's turn
        giveWay();
    }
}

void Database::giveWay() const {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    while (m_lastUser != std::this_thread::get_id() &&
           std::chrono::steady_clock::now() < std::min(m_lastUse.load(), start) + 60ms)
        std::this_thread::sleep_for(1ms);
}

void Database::beginDraft() {
    runScript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE;"
              "BEGIN EXCLUSIVE; COMMIT");
}

// The last step of a copy holds its source, so the wait for the disk comes only now, with a write that
// changes nothing.
void Database::finishDraft() {
    const std::int64_t version = integer("PRAGMA user_version");
    runScript("PRAGMA synchronous = EXTRA; PRAGMA user_version = " + std::to_string(version));
}

void Database::setStop(std::stop_token stop) {
    m_stop = std::move(stop);
    const auto mustStop = [](void* self) -> int {
        const auto& database = *static_cast<Database*>(self);
        if (database.m_givesWayTo)
            database.m_givesWayTo->giveWay();
        return database.m_stop.stop_requested();
    };
    sqlite3_progress_handler(m_connection->getHandle(), 1000, mustStop, this);
}

void Database::runScript(const std::string& sql) {
    if (const int code = m_connection->tryExec(sql); code != SQLITE_OK)
        StorageError::raise(code, m_path);
}

SQLite::Statement& Database::prepared(const char* sql) {
    m_lastUse = std::chrono::steady_clock::now();
    m_lastUser = std::this_thread::get_id();
    std::unique_ptr<SQLite::Statement>& statement = m_statements[sql];
    try {
        if (!statement)
            statement = std::make_unique<SQLite::Statement>(*m_connection, sql);
    } catch (const SQLite::Exception& error) {
        StorageError::raise(error.getExtendedErrorCode(), m_path);
    }
    return *statement;
}

// SQLite's own handler backs off to 100 ms between tries, which a move would feel.
int Database::waitForLock(void* self, int attempts) {
    auto& database = *static_cast<Database*>(self);
    // A copy waits between its steps, since here it would hold up the thread that shares the connection.
    if (database.m_copier == std::this_thread::get_id() || database.m_stop.stop_requested())
        return 0;
    const auto now = std::chrono::steady_clock::now();
    if (attempts == 0)
        database.m_waitingSince = now;
    std::this_thread::sleep_for(std::chrono::microseconds(attempts < 50 ? 50 : 1000));
    return now - database.m_waitingSince < database.patience();
}

} // namespace parlour
