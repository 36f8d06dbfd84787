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
    case StorageError::Cause::Other:
        break;
    }
    return message("Storage", "The file %1 cannot be used: %2.");
}

StorageError::Cause causeOf(int code) {
    switch (code & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // our SQL is sound, so if it does not fit the tables then they are not as we made them
        return StorageError::Cause::Damaged;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return StorageError::Cause::Busy;
    case SQLITE_FULL:
    case SQLITE_IOERR: // a quota or a file-size limit arrives as a failed write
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
