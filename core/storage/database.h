#pragma once

#include "core/storage/query.h"
#include "core/storage/storage_error.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>

namespace SQLite {
class Database;
}

namespace parlour {

/// One connection to Parlour's SQLite file, for one thread. Every failure is a StorageError.
///
/// It uses the rollback journal: a write-ahead log cannot even be read from a full disk or a read-only
/// folder, and is unsafe on the network shares where schools keep home folders. The price is that readers
/// and the writer take turns, so long reads are made in short chunks.
class Database {
public:
    /// Opens the file at @p path (UTF-8), creating or migrating it as needed.
    explicit Database(std::string path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Opens another connection to the same data, as each thread needs.
    [[nodiscard]] const std::string& path() const { return m_path; }
    /// How long to wait for another connection before failing as busy.
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }
    /// See setPatience().
    [[nodiscard]] std::chrono::milliseconds patience() const { return m_patience; }

    /// Runs @p changes as one transaction, all or nothing. Inside another, it joins that one.
    void write(const std::function<void()>& changes);

    /// @name For the stores
    /// @p sql must be a literal, since its prepared form is cached by address.
    /// @{
    template <class... Values>
    [[nodiscard]] Query query(const char* sql, const Values&... values) {
        return Query(prepared(sql), m_path, values...);
    }
    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }
    /// The first column of the first row, or 0.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) {
        Query row = query(sql, values...);
        return row.next() ? row.integer(0) : 0;
    }
    /// Runs statements without parameters.
    void runScript(const std::string& sql);
    /// @}

private:
    void connect();
    SQLite::Statement& prepared(const char* sql);
    static int waitForLock(void* self, int attempts);

    std::string m_path;
    std::chrono::milliseconds m_patience{30'000};
    std::chrono::steady_clock::time_point m_waitingSince;
    std::unique_ptr<SQLite::Database> m_connection;
    std::map<const char*, std::unique_ptr<SQLite::Statement>> m_statements;
};

} // namespace parlour
