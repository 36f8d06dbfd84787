#include "core/exchange/table_reader.h"

#include "core/text/unicode.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace parlour {
namespace {

Message listOf(const std::vector<std::string>& sheets) {
    std::vector<Message> names;
    names.reserve(sheets.size());
    for (const std::string& name : sheets)
        names.push_back(message("Workbook", "“%1”").arg(name));
    return Message::join(std::move(names), ", ");
}

} // namespace

void ReadChoices::requireClearSheet() const {
    if (isSheetInDoubt)
        throw Error(message("Workbook", "It is not clear which sheet is meant. Choose one with --sheet: %1.")
                        .arg(listOf(sheets)));
}

TableReader::TableReader(std::istream& input, const ReadOptions& options,
                         const std::function<bool(const CsvRow&)>& isHeading, const Progress& progress) {
    if (std::optional<Workbook> book = Workbook::read(input, progress)) {
        chooseSheet(*book, options.sheet, isHeading);
        return;
    }
    m_csv.emplace(input, progress, options.encoding);
    m_choices.encoding = options.encoding.empty() ? m_csv->guessedEncoding() : options.encoding;
    if (!m_csv->guessedEncoding().empty())
        m_choices.notes.push_back(
            message("Import", "It is not UTF-8, so it was read as %1. Check the accents.")
                .arg(m_choices.encoding));
}

void TableReader::chooseSheet(Workbook& book, const std::string& wanted,
                              const std::function<bool(const CsvRow&)>& isHeading) {
    if (book.sheets.empty())
        throw Error(message("Import", "It is empty."));
    std::vector<Workbook::Sheet*> fitting;
    for (Workbook::Sheet& sheet : book.sheets) {
        m_choices.sheets.push_back(sheet.name);
        const auto top = sheet.rows.begin();
        if (wanted.empty()
                ? std::any_of(top, top + std::min(std::ssize(sheet.rows), rowsBeforeHeading), isHeading)
                : foldCase(sheet.name) == foldCase(wanted))
            fitting.push_back(&sheet);
    }
    if (fitting.empty() && !wanted.empty())
        throw Error(message("Workbook", "It has nothing on a sheet called “%1”. Its sheets are %2.")
                        .arg(wanted)
                        .arg(listOf(m_choices.sheets)));
    Workbook::Sheet& sheet = fitting.empty() ? book.sheets.front() : *fitting.front();
    m_choices.sheet = sheet.name;
    // A list without a heading may stand before it, though a line or two on a cover sheet are no list.
    const auto couldBeAList = [](const Workbook::Sheet& other) { return other.rows.size() > 2; };
    m_choices.isSheetInDoubt = book.sheets.size() > 1 && wanted.empty() &&
                               (fitting.size() != 1 || std::any_of(book.sheets.data(), &sheet, couldBeAList));
    if (book.sheets.size() > 1 && wanted.empty())
        m_choices.notes.push_back(
            message("Workbook", "It has several sheets, and “%1” was read.").arg(sheet.name));
    if (sheet.unreadFormula != 0)
        m_choices.notes.push_back(
            message(
                "Workbook",
                "The result of a formula in row %1 could not be read. If anything is missing, save the sheet as CSV.")
                .arg(sheet.unreadFormula));
    m_rows = std::move(sheet.rows);
    m_dayZero = book.dayZero;
}

bool TableReader::next(CsvRow& row) {
    if (m_csv)
        return m_csv->next(row);
    if (m_next == m_rows.size())
        return false;
    row = std::move(m_rows[m_next++]);
    return true;
}

std::optional<std::int64_t> TableReader::timeOf(std::string_view cell) const {
    constexpr double mostDays = 2'900'000; // to the year 9800
    double days = 0;
    const char* const end = cell.data() + cell.size();
    if (m_csv || std::from_chars(cell.data(), end, days).ptr != end || !(days > 0 && days < mostDays))
        return parseUtc(cell);
    const std::int64_t time = m_dayZero + std::llround(days * 86'400);
    return time >= 0 ? std::optional(time) : std::nullopt;
}

} // namespace parlour
