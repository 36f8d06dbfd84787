#include "core/storage/database.h"

#include "core/storage/backups.h"
#include "core/storage/schema.h"
#include "core/text/paths.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <thread>

namespace parlour {

Database::Database(std::string path, Role role) : m_path(std::move(path)) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(toPath(m_path), missing);
    // SQLite takes a file that was cut down to almost nothing for a new one.
    if (role == Role::Store && !missing && size < 100 && (size > 0 || !Backups(m_path).list().empty()))
        throw StorageError(StorageError::Cause::Damaged, m_path);
    connect();
    if (role == Role::Scratch)
        return;
    migrate(*this, schemaSteps(), [&](std::size_t version) {
        if (role == Role::Copy && version == 0)
            throw StorageError(StorageError::Cause::Damaged, m_path);
        if (role == Role::Store && version > 0)
            Backups(m_path).make(*this, "upgrade");
    });
}

Database::~Database() = default;

void Database::connect() {
    m_statements.clear();
    try {
        m_connection = std::make_unique<SQLite::Database>(m_path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE |
                                                                      SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI);
    } catch (const SQLite::Exception& error) {
        StorageError::raise(error.getErrorCode(), m_path);
    }
    sqlite3_busy_handler(m_connection->getHandle(), waitForLock, this);
    // Erased names must not linger in free pages.
    runScript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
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
    if (sqlite3_db_readonly(m_connection->getHandle(), "main") == 1)
        connect();
    run("BEGIN IMMEDIATE");
    try {
        changes();
        run(ending);
    } catch (...) {
        m_connection->tryExec("ROLLBACK"); // fails harmlessly where SQLite has rolled back by itself
        throw;
    }
}

void Database::checkForDamage(const Progress& progress) {
    setStop(progress.stop);
    Query result = query("PRAGMA quick_check(1)");
    if (!result.next() || result.view(0) != "ok")
        throw StorageError(StorageError::Cause::Damaged, m_path);
    setStop({});
}

void Database::copyTo(Database& target, const Progress& progress) {
    sqlite3* const destination = target.m_connection->getHandle();
    const std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> copy(
        sqlite3_backup_init(destination, "main", m_connection->getHandle(), "main"), sqlite3_backup_finish);
    int code = copy ? SQLITE_OK : sqlite3_errcode(destination);
    while (code == SQLITE_OK) {
        progress.report(1 -
                        sqlite3_backup_remaining(copy.get()) / (sqlite3_backup_pagecount(copy.get()) + 1.0));
        code = sqlite3_backup_step(copy.get(), 32);
    }
    if (code != SQLITE_DONE)
        StorageError::raise(code, code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? m_path : target.m_path);
}

void Database::setStop(std::stop_token stop) {
    m_stop = std::move(stop);
    const auto mustStop = [](void* token) -> int {
        return static_cast<std::stop_token*>(token)->stop_requested();
    };
    sqlite3_progress_handler(m_connection->getHandle(), 1000, mustStop, &m_stop);
}

void Database::runScript(const std::string& sql) {
    if (const int code = m_connection->tryExec(sql); code != SQLITE_OK)
        StorageError::raise(code, m_path);
}

SQLite::Statement& Database::prepared(const char* sql) {
    std::unique_ptr<SQLite::Statement>& statement = m_statements[sql];
    try {
        if (!statement)
            statement = std::make_unique<SQLite::Statement>(*m_connection, sql);
    } catch (const SQLite::Exception& error) {
        StorageError::raise(error.getErrorCode(), m_path);
    }
    return *statement;
}

// SQLite's own handler backs off to 100 ms between tries, which a move would feel.
int Database::waitForLock(void* self, int attempts) {
    auto& database = *static_cast<Database*>(self);
    const auto now = std::chrono::steady_clock::now();
    if (attempts == 0)
        database.m_waitingSince = now;
    std::this_thread::sleep_for(std::chrono::microseconds(attempts < 50 ? 50 : 1000));
    return now - database.m_waitingSince < database.m_patience;
}

} // namespace parlour
