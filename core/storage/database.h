#pragma once

#include "core/storage/query.h"
#include "core/storage/storage_error.h"
#include "core/text/progress.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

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
        Store, ///< Created if it is missing. If it is old, it is backed up and migrated or, where nothing can
               ///< be written, read through a migrated temporary copy.
        Copy,  ///< Must hold a store already; migrated without a backup.
        Scratch,  ///< Left as it is. With an empty path, it is a temporary file.
        Existing, ///< As Store, but never created.
        ReadOnly  ///< Must be there, and is never changed.
    };

    /// The path of a store that all connections of this process share, and that is gone when they close.
    static constexpr const char* inMemory = "file:/parlour?vfs=memdb";

    /// Opens the file at @p path, which is UTF-8. See setStop() for @p stop.
    explicit Database(std::string path, Role role = Role::Store, std::stop_token stop = {});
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

    /// Writes a @p table afresh. SQLite blanks what is deleted, but not the copies that it leaves behind when
    /// it moves rows between pages. VACUUM would do too, but takes seconds and room for a second store.
    void rewrite(const std::string& table);

    /// Whether the file that is open is no longer at path(). It can still be read and copied.
    [[nodiscard]] bool hasMoved() const;

    /// Reads every page, since a damaged file opens and may even take writes. Writers wait meanwhile.
    void checkForDamage(const Progress& progress = {});
    /// As checkForDamage(), and compares every index with its table. That is too slow for a file in use.
    void checkThoroughly(const Progress& progress = {});
    /// Replaces all of @p target with this database, or none of it. Writers get in between the steps.
    ///
    /// Another thread may call this on a Role::Store that is in use, and should: a write through the same
    /// connection is copied along, while one through any other starts the copy again.
    void copyTo(Database& target, const Progress& progress = {});
    /// Lets @p stop end a single long statement, with Cancelled, and a wait for a lock, as busy.
    void setStop(std::stop_token stop);

    /// Lets long statements pause while another thread is using @p other, or no longer if that is null.
    void giveWayTo(const Database* other) { m_givesWayTo = other; }

    /// Makes a new file quick to fill and locks it until it is closed. It has no journal, so after any
    /// failure it is good for nothing.
    void beginDraft();
    /// Waits until all that has been written since beginDraft() is on the disk.
    void finishDraft();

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
    static constexpr std::chrono::milliseconds usualPatience{30'000};

    void connect(const std::string& path);
    void open();
    void upgrade(std::size_t version);
    void readThroughCopy();
    void check(const char* pragma, const Progress& progress);
    void giveWay() const; // waits a little, while another thread is using this connection
    void transact(const std::function<void()>& changes, const char* ending);
    SQLite::Statement& prepared(const char* sql);
    static int waitForLock(void* self, int attempts);

    std::string m_path;
    Role m_role;
    bool m_readsThroughCopy = false;
    std::atomic<std::chrono::milliseconds> m_patience{usualPatience};
    std::chrono::steady_clock::time_point m_waitingSince;
    std::stop_token m_stop;
    std::recursive_mutex m_copying; // keeps the connection from being replaced under a copy
    std::atomic<std::thread::id> m_copier;
    std::atomic<std::chrono::steady_clock::time_point> m_lastUse;
    std::atomic<std::thread::id> m_lastUser;
    const Database* m_givesWayTo = nullptr;
    std::unique_ptr<SQLite::Database> m_connection;
    std::map<const char*, std::unique_ptr<SQLite::Statement>> m_statements;
};

} // namespace parlour
