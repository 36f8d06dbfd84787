#include "core/formats/csv_reader.h"

#include "core/formats/csv_writer.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <utility>

namespace parlour {
namespace {

constexpr int endOfText = -1;

/// How many of the lines agree in having the same number of this separator outside quotes.
std::size_t agreement(std::string_view sample, char separator) {
    std::map<std::size_t, std::size_t> linesByCount;
    std::size_t count = 0;
    bool quoted = false;
    for (const char byte : sample) {
        quoted = quoted != (byte == '"');
        count += !quoted && byte == separator;
        if (!quoted && count > 0 && (byte == '\n' || byte == '\r'))
            ++linesByCount[std::exchange(count, 0)];
    }
    linesByCount[count] += count > 0;
    return std::max_element(linesByCount.begin(), linesByCount.end(),
                            [](auto left, auto right) { return left.second < right.second; })
        ->second;
}

void tidy(std::string& cell) {
    const auto isPlain = [](char byte) { return byte > ' ' && byte < 0x7F; };
    if (!cell.empty() && !(isPlain(cell.front()) && isPlain(cell.back())))
        cell = trim(cell);
    if (cell.starts_with('\'') && looksLikeFormula(cell))
        cell.erase(0, 1);
}

} // namespace

Error errorAtLine(std::int64_t line, const Message& problem) {
    return Error(message("Import", "Line %1: %2").arg(line).arg(problem));
}

Error refusalOf(const std::string& path, const Message& reason) {
    return Error(message("Commands", "%1 was not imported. %2").arg(path).arg(reason));
}

CsvReader::CsvReader(std::istream& input, const Progress& progress, const std::string& encoding)
    : m_decoder(input, progress, encoding), m_text(m_decoder.read()) {
    if (m_text.size() > 5 && m_text.starts_with("sep=") &&
        (m_text[5] == '\r' || m_text[5] == '\n')) { // Excel's own hint
        m_separator = m_text[4];
        m_at = 5;
        return;
    }
    // Commas also occur inside cells, so another separator wins unless it is clearly rarer.
    std::size_t best = agreement(m_text, ',') * 3 / 4;
    for (const char separator : {'\t', ';', '|'}) {
        if (const std::size_t lines = agreement(m_text, separator); lines > best) {
            best = lines;
            m_separator = separator;
        }
    }
}

int CsvReader::peek() {
    if (m_at == m_text.size()) {
        m_text = m_decoder.read();
        m_at = 0;
    }
    return m_text.empty() ? endOfText : static_cast<unsigned char>(m_text[m_at]);
}

bool CsvReader::take(char wanted) {
    const bool found = peek() == static_cast<unsigned char>(wanted);
    m_at += found;
    return found;
}

bool CsvReader::next(CsvRow& row) {
    while (peek() != endOfText) {
        readRow(row);
        std::for_each(row.cells.begin(), row.cells.end(), tidy);
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        if (!row.cells.empty())
            return true;
    }
    return false;
}

void CsvReader::readRow(CsvRow& row) {
    row.line = m_line;
    row.cells.assign(1, {});
    bool quoted = false;
    for (std::size_t size = 0; peek() != endOfText; ++size) {
        const char byte = m_text[m_at++];
        std::string& cell = row.cells.back();
        if (byte == '\n' || byte == '\r') {
            ++m_line;
            const bool isPair = byte == '\r' && take('\n');
            if (!quoted)
                return;
            cell += isPair ? "\r\n" : std::string(1, byte);
        } else if (byte == '"' && (quoted || cell.find_first_not_of(' ') == std::string::npos)) {
            if (quoted && take('"'))
                cell += byte;
            else
                quoted = !quoted;
        } else if (byte == m_separator && !quoted) {
            m_spacedCommas += byte == ',' && peek() == ' ';
            row.cells.emplace_back();
        } else if (byte != '\x1A') { // the end-of-file mark of old Windows tools
            cell += byte;
        }
        if (size >= rowLimit)
            throw errorAtLine(
                row.line, message("Import", "A row can have at most 64 KB. Is a quotation mark left open?"));
    }
    if (quoted)
        throw errorAtLine(row.line, message("Import", "A quotation mark is opened and never closed."));
}

} // namespace parlour
