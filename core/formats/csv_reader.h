#pragma once

#include "core/formats/text_decoder.h"

namespace parlour {

/// One row of a CSV file.
struct CsvRow {
    std::int64_t line = 0;          ///< The line on which it starts, from 1.
    std::vector<std::string> cells; ///< Trimmed, and without the apostrophe that guards a formula.

    /// Empty past the end of the row, since spreadsheets leave out empty cells there.
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

/// An Error that says on which @p line of a file it lies.
Error errorAtLine(std::int64_t line, const Message& problem);
/// An Error that says why the file at @p path was not imported.
Error refusalOf(const std::string& path, const Message& reason);

/// Reads CSV as people and spreadsheets save it: in any usual encoding, with commas, semicolons, tabs or bars
/// between the cells, and with any line ends.
class CsvReader {
public:
    static constexpr std::size_t rowLimit = 65536; ///< Bytes in one row.

    /// Throws as TextDecoder does.
    explicit CsvReader(std::istream& input, const Progress& progress = {}, const std::string& encoding = {});

    /// Reads the next row that has anything in it. Throws an Error at an unclosed quote or past the limit.
    bool next(CsvRow& row);

    /// What separates the cells.
    [[nodiscard]] char separator() const { return m_separator; }
    /// How many commas between cells have had a space after them so far, as in "Smith, Bob".
    [[nodiscard]] std::size_t spacedCommas() const { return m_spacedCommas; }
    /// See TextDecoder::guess().
    [[nodiscard]] const std::string& guessedEncoding() const { return m_decoder.guess(); }

private:
    int peek();
    bool take(char wanted);
    void readRow(CsvRow& row);

    TextDecoder m_decoder;
    std::string m_text;
    std::size_t m_at = 0;
    std::int64_t m_line = 1;
    char m_separator = ',';
    std::size_t m_spacedCommas = 0;
};

} // namespace parlour
