#pragma once

#include "core/formats/workbook/packed_workbook.h"

#include <functional>

namespace parlour {

/// What the user has said of a file that does not speak for itself.
struct ReadOptions {
    std::string encoding = {};    ///< Of a text file without a byte-order mark; any name that ICU knows.
    std::string sheet = {};       ///< Of a workbook, by name.
    bool takesHiddenRows = false; ///< Of a class list. A history's are always read.
};

/// How a file was read, and what else could be chosen.
struct ReadChoices {
    std::string encoding = {};            ///< Empty unless it was guessed or given.
    std::vector<std::string> sheets = {}; ///< Empty unless it is a workbook.
    std::string sheet = {};               ///< The one that was read.
    bool isSheetInDoubt = false;          ///< Whether another would have done as well.
    std::vector<Message> notes = {};      ///< The guesses, for the user to check.

    /// Throws an Error that names the sheets if isSheetInDoubt, for those who cannot ask.
    void requireClearSheet() const;
};

/// The rows of a CSV file or of one sheet of a workbook, whatever the file is called.
class TableReader {
public:
    static constexpr std::ptrdiff_t rowsBeforeHeading = 20; ///< How far down a heading is looked for.

    /// Whether a hidden sheet can be read without being named.
    enum class HiddenSheets { Considered, LeftOut };

    /// Unless @p options names a sheet, it is the first that starts with a row that @p isHeading. Throws an
    /// Error that says what to do if @p input, which must be able to seek, is neither.
    TableReader(std::istream& input, const ReadOptions& options,
                const std::function<bool(const CsvRow&)>& isHeading, const Progress& progress = {},
                HiddenSheets hiddenSheets = HiddenSheets::Considered);

    /// Reads the next row that has anything in it, hidden or not.
    bool next(CsvRow& row);
    /// How that row looks in its sheet.
    [[nodiscard]] const RowLook& look() const { return m_look; }

    /// How the file is being read.
    [[nodiscard]] const ReadChoices& choices() const { return m_choices; }
    /// See CsvReader::spacedCommas().
    [[nodiscard]] std::size_t spacedCommas() const { return m_csv ? m_csv->spacedCommas() : 0; }
    /// A cell as a time: as parseUtc() reads it or, in a workbook, as the number that a date is stored as.
    [[nodiscard]] std::optional<std::int64_t> timeOf(std::string_view cell) const;

private:
    void takeNamedSheet(const std::string& name);
    void guessSheet(const std::function<bool(const CsvRow&)>& isHeading, HiddenSheets hiddenSheets);

    std::optional<CsvReader> m_csv;
    std::optional<PackedWorkbook> m_book;
    std::size_t m_sheet = 0;
    RowLook m_look;
    ReadChoices m_choices;
};

} // namespace parlour
