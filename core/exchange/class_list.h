#pragma once

#include "core/exchange/class_words.h"
#include "core/exchange/csv_reader.h"

namespace parlour {

/// A class list as a table, with a first opinion on what its columns mean. The user may change that.
struct ClassList {
    static constexpr std::size_t playersLimit = 10'000;   ///< In one list.
    static constexpr std::size_t bytesLimit = 10U << 20U; ///< In one list.

    std::vector<CsvRow> rows;      ///< Those that have anything in them.
    std::size_t firstPupil = 0;    ///< The rows before this one are titles and the heading.
    std::vector<ColumnRole> roles; ///< One for each column; all Ignored if the list is ambiguous.
    std::vector<Message> notes;    ///< Whatever had to be guessed, for the user to check.

    /// Whether any column is taken to hold a name.
    [[nodiscard]] bool hasNames() const;
};

/// Reads pasted text or a file's bytes. Throws an Error that says what to do if they are no class list.
ClassList readClassList(std::string_view bytes);
/// As readClassList(), from the file at @p path.
ClassList readClassListFile(const std::string& path);

} // namespace parlour
