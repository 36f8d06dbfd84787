#pragma once

#include "core/exchange/class_list.h"

#include <set>

/// What the cells of a class list's columns look like, whatever their headings say.
namespace parlour::class_columns {

/// How far down a heading is looked for, and by how many rows a column is judged.
inline constexpr std::size_t rowsToLookAt = 50;

/// Whether @p cell could be a name: it has no digits, and is neither initials nor an email address.
bool isName(const std::string& cell);
/// Whether @p cell has several words, as a whole name does.
bool isWhole(const std::string& cell);
/// Whether @p cell has letters, all of them capitals.
bool isCapitals(const std::string& cell);
/// Whether @p cell has letters outside any email address. A number or a dash does not fill a column of names.
bool hasLetters(std::string_view cell);
/// A heading on one line and in quotation marks, for a note.
Message quotedHeading(std::string_view heading);

/// The first rows of a list that have a name in one column, by which that column is judged.
struct Column {
    /// Looks at the column that has this @p place, from 0.
    Column(const ClassList& list, std::size_t place);

    /// Whether over three quarters of its names @p are so.
    [[nodiscard]] bool most(const std::function<bool(const std::string&)>& are) const;
    /// Whether over three quarters of its names differ.
    [[nodiscard]] bool isVaried() const { return 4 * different.size() > 3 * rows.size(); }
    /// Whether at least half of its cells could be names.
    [[nodiscard]] bool holdsText() const { return !rows.empty() && rows.size() * 2 >= looked; }
    /// "Present" is no name, but the whole names that start a log are, however often they come.
    [[nodiscard]] bool holdsNames() const;
    /// Whether it holds short codes made from the names in @p source, such as "HallerIda" or "ihaller".
    [[nodiscard]] bool abbreviates(std::size_t source) const;
    /// Whether it holds whole names, of which the column @p part has a part.
    [[nodiscard]] bool includes(std::size_t part) const;

    std::size_t at;                  ///< Its place.
    std::size_t looked = 0;          ///< At how many rows.
    std::vector<const CsvRow*> rows; ///< Those that have a name in it.
    std::set<std::string> different; ///< The names.
};

/// How many rows have a name.
struct NameCount {
    std::size_t withBoth = 0; ///< A first name and a last.
    std::size_t withAny = 0;  ///< At least one of them.
};

/// Counts the pupils' rows as if the columns had these @p roles.
NameCount countNames(const ClassList& list, const std::vector<ColumnRole>& roles);

} // namespace parlour::class_columns
