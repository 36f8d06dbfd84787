#pragma once

#include "core/text/error.h"

namespace parlour {

/// A failure of the database file. Its reason names the file.
class StorageError : public Error {
public:
    /// What a caller might do something about.
    enum class Cause { Damaged, TooNew, Busy, Full, ReadOnly, Other, Missing, CannotLock };

    /// @p detail is shown only for Cause::Other.
    StorageError(Cause cause, std::string_view path, std::string_view detail = {});

    /// Throws what SQLite's extended result @p code means: Cancelled, or a StorageError.
    [[noreturn]] static void raise(int code, std::string_view path);

    /// The kind of failure.
    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

} // namespace parlour
