#pragma once

#include "core/formats/table_writer.h"

#include <functional>

namespace parlour {

/// Takes output piece by piece. It throws an Error if it cannot.
using Sink = std::function<void(std::string_view)>;

/// Put first in a CSV file, so that Excel reads it as UTF-8.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Whether a spreadsheet would run @p text, once any apostrophes are taken off its front.
bool looksLikeFormula(std::string_view text);

/// Writes RFC 4180 rows.
class CsvWriter : public TableWriter {
public:
    /// Each finished row goes to @p sink.
    explicit CsvWriter(Sink sink) : m_sink(std::move(sink)) {}

    /// A cell of text, quoted if need be. What a spreadsheet would run gets a leading apostrophe.
    CsvWriter& text(std::string_view value) override;
    /// A cell that the program made and that needs neither quotes nor a guard.
    CsvWriter& raw(std::string_view value) override;
    CsvWriter& decimal(std::string_view digits) override { return raw(digits); }
    /// A cell of plain digits.
    CsvWriter& number(std::int64_t value) override { return raw(std::to_string(value)); }
    /// Sends the row.
    void endRow() override;

private:
    Sink m_sink;
    std::string m_row;
};

} // namespace parlour
