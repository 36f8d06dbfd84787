#include "core/formats/table_reader.h"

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
                         const std::function<bool(const CsvRow&)>& isHeading, const Progress& progress,
                         HiddenSheets hiddenSheets)
    : m_book(PackedWorkbook::read(input, progress)) {
    if (!m_book) {
        m_csv.emplace(input, progress, options.encoding);
        m_choices.encoding = options.encoding.empty() ? m_csv->guessedEncoding() : options.encoding;
        if (!m_csv->guessedEncoding().empty())
            m_choices.notes.push_back(
                message("Import", "It is not UTF-8, so it was read as %1. Check the accents.")
                    .arg(m_choices.encoding));
        return;
    }
    if (m_book->sheets.empty())
        throw Error(message("Import", "It is empty."));
    for (const PackedWorkbook::Sheet& sheet : m_book->sheets)
        m_choices.sheets.push_back(sheet.name);
    if (options.sheet.empty())
        guessSheet(isHeading, hiddenSheets);
    else
        takeNamedSheet(options.sheet);
    m_choices.sheet = m_choices.sheets[m_sheet];
    if (const std::int64_t row = m_book->sheets[m_sheet].unreadFormula; row != 0)
        m_choices.notes.push_back(
            message(
                "Workbook",
                "The result of a formula in row %1 could not be read. If anything is missing, save the sheet as CSV.")
                .arg(row));
    if (m_book->sheets[m_sheet].cells.empty() && m_book->sheets.size() == 1)
        throw Error(m_choices.notes.back());
}

void TableReader::takeNamedSheet(const std::string& name) {
    const auto found = std::ranges::find(m_choices.sheets, foldCase(name), foldCase);
    if (found == m_choices.sheets.end())
        throw Error(message("Workbook", "It has nothing on a sheet called “%1”. Its sheets are %2.")
                        .arg(name)
                        .arg(listOf(m_choices.sheets)));
    m_sheet = found - m_choices.sheets.begin();
}

void TableReader::guessSheet(const std::function<bool(const CsvRow&)>& isHeading, HiddenSheets hiddenSheets) {
    std::vector<std::size_t> considered;
    std::vector<std::size_t> headed;
    std::vector<std::string> leftOut;
    bool mayHaveListBefore = false;
    for (std::size_t index = 0; index < m_book->sheets.size(); ++index) {
        const PackedWorkbook::Sheet& sheet = m_book->sheets[index];
        if (sheet.isHidden && hiddenSheets == HiddenSheets::LeftOut) {
            leftOut.push_back(sheet.name);
            continue;
        }
        considered.push_back(index);
        const std::vector<CsvRow> top = m_book->peek(sheet, rowsBeforeHeading);
        if (std::ranges::any_of(top, isHeading))
            headed.push_back(index);
        // A list need not have a heading, but a line or two on a cover sheet are no list.
        mayHaveListBefore |= headed.empty() && top.size() > 2;
    }
    if (considered.empty()) {
        m_choices.isSheetInDoubt = true;
        m_choices.notes.push_back(message("Workbook", "Only hidden sheets have anything on them."));
        return;
    }
    m_sheet = (headed.empty() ? considered : headed).front();
    if (considered.size() > 1) {
        m_choices.isSheetInDoubt = headed.size() != 1 || mayHaveListBefore;
        m_choices.notes.push_back(
            message("Workbook", "It has several sheets, and “%1” was read.").arg(m_choices.sheets[m_sheet]));
    }
    if (!leftOut.empty())
        m_choices.notes.push_back(
            message("Workbook", "Hidden sheets were left out: %1.").arg(listOf(leftOut)));
}

bool TableReader::next(CsvRow& row) {
    return m_csv ? m_csv->next(row) : m_book->takeRow(m_book->sheets[m_sheet], row, m_look);
}

std::optional<std::int64_t> TableReader::timeOf(std::string_view cell) const {
    constexpr double mostDays = 2'900'000; // to the year 9800
    double days = 0;
    const char* const end = cell.data() + cell.size();
    if (m_csv || std::from_chars(cell.data(), end, days).ptr != end || !(days > 0 && days < mostDays))
        return parseUtc(cell);
    const std::int64_t time = m_book->dayZero + std::llround(days * 86'400);
    return time >= 0 ? std::optional(time) : std::nullopt;
}

} // namespace parlour
