#include "core/storage/storage_error.h"

#include "core/text/progress.h"

#include <sqlite3.h>

namespace parlour {
namespace {

Message explain(StorageError::Cause cause) {
    switch (cause) {
    case StorageError::Cause::Damaged:
        return message("Storage",
                       "The file %1 is damaged, or is not a Parlour database. It has been left as it is.");
    case StorageError::Cause::TooNew:
        return message("Storage",
                       "The file %1 comes from a newer version of Parlour. Install that version to open it.");
    case StorageError::Cause::Busy:
        return message("Storage",
                       "The file %1 is busy with other work, such as an import. Try again in a moment.");
    case StorageError::Cause::Full:
        return message(
            "Storage",
            "Nothing can be saved in %1: the disk is full or cannot be written to. Make room and try again.");
    case StorageError::Cause::ReadOnly:
        return message("Storage",
                       "Nothing can be saved in %1: the file or its folder is read-only or out of reach.");
    case StorageError::Cause::Missing:
        return message("Storage", "The file %1 has been moved or deleted.");
    case StorageError::Cause::CannotLock:
        return message(
            "Storage",
            "The file %1 cannot be locked, as happens on some network drives. Try again, or keep the data on this computer.");
    case StorageError::Cause::Other:
        break;
    }
    return message("Storage", "The file %1 cannot be used: %2.");
}

StorageError::Cause causeOf(int code) {
    switch (code) {
    case SQLITE_IOERR_LOCK:
    case SQLITE_IOERR_RDLOCK:
    case SQLITE_IOERR_UNLOCK:
    case SQLITE_IOERR_CHECKRESERVEDLOCK:
        return StorageError::Cause::CannotLock;
    case SQLITE_IOERR_WRITE: // a quota or a file-size limit arrives as one of these
    case SQLITE_IOERR_FSYNC:
    case SQLITE_IOERR_TRUNCATE:
        return StorageError::Cause::Full;
    case SQLITE_READONLY_DBMOVED:
        return StorageError::Cause::Missing;
    default:
        break;
    }
    switch (code & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return StorageError::Cause::Damaged;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return StorageError::Cause::Busy;
    case SQLITE_FULL:
        return StorageError::Cause::Full;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return StorageError::Cause::ReadOnly;
    default:
        return StorageError::Cause::Other;
    }
}

} // namespace

StorageError::StorageError(Cause cause, std::string_view path, std::string_view detail)
    : Error(explain(cause).arg(path).arg(detail)), m_cause(cause) {}

void StorageError::raise(int code, std::string_view path) {
    if (code == SQLITE_INTERRUPT)
        throw Cancelled();
    throw StorageError(causeOf(code), path, sqlite3_errstr(code));
}

} // namespace parlour
