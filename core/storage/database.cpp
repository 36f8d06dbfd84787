#include "core/storage/database.h"

#include "core/storage/schema.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

namespace parlour {

Database::Database(std::string path) : m_path(std::move(path)) {
    connect();
    migrate(*this, schemaSteps());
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
    if (!sqlite3_get_autocommit(m_connection->getHandle())) {
        changes();
        return;
    }
    // A connection that was opened on a read-only file stays read-only after the file is mended.
    if (sqlite3_db_readonly(m_connection->getHandle(), "main") == 1)
        connect();
    run("BEGIN IMMEDIATE");
    try {
        changes();
        run("COMMIT");
    } catch (...) {
        m_connection->tryExec("ROLLBACK"); // fails harmlessly where SQLite has rolled back by itself
        throw;
    }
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
        // Our SQL is sound, so if it does not fit the tables then they are not as we made them.
        StorageError::raise(error.getErrorCode() == SQLITE_ERROR ? SQLITE_CORRUPT : error.getErrorCode(),
                            m_path);
    }
    return *statement;
}

// SQLite's own handler backs off to 100 ms between tries, which a move would feel.
int Database::waitForLock(void* self, int attempts) {
    auto& database = *static_cast<Database*>(self);
    const auto now = std::chrono::steady_clock::now();
    if (attempts == 0)
        database.m_waitingSince = now;
    sqlite3_sleep(1);
    return now - database.m_waitingSince < database.m_patience;
}

} // namespace parlour
