#include "core/formats/csv_writer.h"

#include <algorithm>

namespace parlour {

// Looking past apostrophes makes the guard reversible for a name that really starts with '=.
bool looksLikeFormula(std::string_view text) {
    const std::size_t start = text.find_first_not_of('\'');
    return start != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[start]) != std::string_view::npos;
}

CsvWriter& CsvWriter::text(std::string_view value) {
    // A spreadsheet may split at semicolons and tabs too, and would run what follows them.
    const bool quoted = std::any_of(value.begin(), value.end(), [](char byte) {
        return byte == ',' || byte == '"' || byte == '\r' || byte == '\n' || byte == ';' || byte == '\t';
    });
    if (quoted)
        m_row += '"';
    if (looksLikeFormula(value))
        m_row += '\'';
    if (!quoted)
        return raw(value);
    for (const char byte : value)
        m_row.append(byte == '"' ? 2 : 1, byte);
    return raw("\"");
}

CsvWriter& CsvWriter::raw(std::string_view value) {
    m_row += value;
    m_row += ',';
    return *this;
}

void CsvWriter::endRow() {
    if (!m_row.empty())
        m_row.pop_back();
    m_row += "\r\n";
    m_sink(m_row);
    m_row.clear();
}

} // namespace parlour
