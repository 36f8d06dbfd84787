#pragma once

#include "core/exchange/class_words.h"
#include "core/formats/table_reader.h"

#include <map>

namespace parlour {

/// A class list as a table, with a first opinion on what its columns mean. The user may change that.
struct ClassList {
    static constexpr std::size_t playersLimit = 10'000;   ///< In one list.
    static constexpr std::size_t bytesLimit = 10U << 20U; ///< In one list.

    std::vector<CsvRow> rows;      ///< Those that have anything in them.
    std::size_t firstPupil = 0;    ///< The rows before this one are titles and the heading.
    std::vector<ColumnRole> roles; ///< One for each column; all Ignored if the list is ambiguous.
    std::vector<Message> notes;    ///< Whatever had to be guessed, for the user to check.
    ReadChoices choices = {};      ///< How the file was read.
    /// Rows, by index, that the user wants in or out whatever they look like.
    std::map<std::size_t, bool> ticks = {};
    /// Whether a name that comes again is the same pupil, as in an attendance log.
    bool mergesRepeats = false;
    std::string className = {}; ///< For the pupils whom no column gives one.
    /// Rows, by index, of which the user has said who they are: a player's ID, or empty for a new player.
    std::map<std::size_t, std::string> identities = {};
    /// The rows, by line, that a workbook hides or that have merged cells.
    std::map<std::int64_t, RowLook> looks = {};
    bool takesHiddenRows = false; ///< Whether those are pupils too, without being ticked.

    /// Whether any column is taken to hold a name.
    [[nodiscard]] bool hasNames() const;
    /// Whether Parlour wrote the list. It is then taken to the letter: whatever is in it was a player.
    [[nodiscard]] bool isOwnExport() const;
    /// Whether the workbook hides the @p row of that index.
    [[nodiscard]] bool isHidden(std::size_t row) const;
    /// Whether that @p row's text in @p column is that of a cell merged down from above.
    [[nodiscard]] bool isContinued(std::size_t row, std::size_t column) const;
    /// Whether all that @p row has is one cell, merged across others.
    [[nodiscard]] bool isBanner(std::size_t row) const;
    /// How many rows below the heading are hidden.
    [[nodiscard]] std::size_t hiddenRowCount() const;
    /// What is left out as the list stands now. Its first notes end with these.
    [[nodiscard]] std::vector<Message> warnings() const;
    /// Gives the role Class to the first unused column with such a heading.
    void findClassColumn();
};

/// Reads pasted text or a file's bytes. Throws an Error that says what to do if they are no class list.
ClassList readClassList(std::string_view bytes);
/// As readClassList(), with a say in how.
ClassList readClassList(std::string_view bytes, const ReadOptions& options);
/// As readClassList(), from the file at @p path.
ClassList readClassListFile(const std::string& path);
/// As readClassListFile(), with a say in how.
ClassList readClassListFile(const std::string& path, const ReadOptions& options);

} // namespace parlour
