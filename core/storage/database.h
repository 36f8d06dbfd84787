#pragma once

#include "core/storage/query.h"
#include "core/storage/storage_error.h"
#include "core/text/progress.h"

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
    /// What a file is for, which decides what opening it does.
    enum class Role {
        Store,  ///< Created if it is missing; backed up and migrated if it is old.
        Copy,   ///< Must hold a store already; migrated without a backup.
        Scratch ///< Left as it is. With an empty path, it is a temporary file.
    };

    /// The path of a store that all connections of this process share, and that is gone when they close.
    static constexpr const char* inMemory = "file:/parlour?vfs=memdb";

    /// Opens the file at @p path, which is UTF-8.
    explicit Database(std::string path, Role role = Role::Store);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// What another thread opens to reach the same data.
    [[nodiscard]] const std::string& path() const { return m_path; }
    /// How long to wait for another connection before failing as busy.
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }
    /// See setPatience().
    [[nodiscard]] std::chrono::milliseconds patience() const { return m_patience; }

    /// Runs @p changes as one transaction, all or nothing. Inside another, it joins that one.
    void write(const std::function<void()>& changes);

    /// Runs @p changes as one transaction and then undoes them, to see what they would do.
    void rehearse(const std::function<void()>& changes);
    /// Keeps up to 64 MB of pages in memory, so that the indexes of a large import are not read again and
    /// again.
    void expectBulkWrites() { runScript("PRAGMA cache_size = -64000"); }
    /// A number that changes whenever another connection commits.
    [[nodiscard]] std::int64_t outsideChanges() { return integer("PRAGMA data_version"); }

    /// Reads every page, since a damaged file opens and may even take writes. Writers wait meanwhile.
    void checkForDamage(const Progress& progress = {});
    /// Replaces all of @p target with this database, or none of it. Writers get in between the steps.
    void copyTo(Database& target, const Progress& progress = {});
    /// Lets @p stop end even a single long statement, with Cancelled.
    void setStop(std::stop_token stop);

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
    void transact(const std::function<void()>& changes, const char* ending);
    SQLite::Statement& prepared(const char* sql);
    static int waitForLock(void* self, int attempts);

    std::string m_path;
    std::chrono::milliseconds m_patience{30'000};
    std::chrono::steady_clock::time_point m_waitingSince;
    std::stop_token m_stop;
    std::unique_ptr<SQLite::Database> m_connection;
    std::map<const char*, std::unique_ptr<SQLite::Statement>> m_statements;
};

} // namespace parlour
