#include "core/formats/workbook/packed_workbook.h"

#include "core/formats/workbook/archive.h"
#include "core/formats/workbook/ods_reader.h"
#include "core/formats/workbook/refusals.h"
#include "core/formats/workbook/xlsx_reader.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace parlour {
namespace {

constexpr std::size_t bytesOfCell = sizeof(PackedWorkbook::Cell);
constexpr std::size_t bytesOfSheet = 2048;

void addWithinLimit(std::uint64_t& total, std::uint64_t bytes) {
    total += bytes;
    if (total > Workbook::unpackedLimit)
        throw workbookTooLarge();
}

} // namespace

std::optional<PackedWorkbook> PackedWorkbook::read(std::istream& input, const Progress& progress) {
    Archive archive(input, progress);
    if (!archive.isOpen())
        return std::nullopt;
    if (!archive.isWithinLimits())
        throw workbookTooLarge();
    PackedWorkbook book;
    book.m_texts.reserve(archive.unpackedSize()); // growing would hold the texts twice for a moment
    if (readXlsx(archive, book) || readOds(archive, book))
        return book;
    return std::nullopt;
}

PackedWorkbook::Text PackedWorkbook::keep(std::string_view text) {
    count(text.size() + 1);
    std::string trimmed(text);
    std::erase(trimmed, '\0');
    trimmed = trim(trimmed);
    if (trimmed.empty())
        return {};
    const Text kept{static_cast<std::uint32_t>(m_texts.size())};
    m_texts.append(trimmed) += '\0';
    return kept;
}

void PackedWorkbook::count(std::uint64_t bytes) {
    addWithinLimit(m_bytesFilled, bytes);
}

void PackedWorkbook::beginSheet(std::string name, bool isHidden) {
    count(bytesOfSheet + name.size());
    sheets.push_back({std::move(name), isHidden});
}

void PackedWorkbook::addCell(Place place, Text text, bool isHidden) {
    if (text.isEmpty())
        return;
    count(bytesOfCell);
    if (place.row > std::numeric_limits<std::uint32_t>::max() || place.column >= columnsLimit)
        throw workbookTooLarge();
    sheets.back().cells.push_back(
        {static_cast<std::uint32_t>(place.row), static_cast<std::uint16_t>(place.column), isHidden, text});
}

void PackedWorkbook::addMerge(Place first, Place last) {
    count(sizeof(Merge));
    sheets.back().merges.push_back({first, last});
}

void PackedWorkbook::addUnreadFormula(std::uint64_t row) {
    if (sheets.back().unreadFormula == 0)
        sheets.back().unreadFormula = static_cast<std::int64_t>(row + 1);
}

void PackedWorkbook::endSheet() {
    Sheet& sheet = sheets.back();
    const auto placeOf = [](const Cell& cell) { return std::pair(cell.row, cell.column); };
    if (!std::ranges::is_sorted(sheet.cells, {}, placeOf))
        std::ranges::sort(sheet.cells, {}, placeOf);
    std::ranges::sort(sheet.merges, {}, [](const Merge& merge) { return merge.first.row; });
    if (sheet.cells.empty() && sheet.unreadFormula == 0)
        sheets.pop_back();
}

bool PackedWorkbook::takeRow(Sheet& sheet, CsvRow& row, RowLook& look) {
    while (!sheet.cells.empty()) {
        const Cell first = sheet.cells.front();
        auto next = sheet.cells.cbegin();
        std::vector<Text> texts = textsOfRow(next, sheet.cells.cend());
        sheet.cells.erase(sheet.cells.cbegin(), next);
        look = {first.isHidden};
        applyMerges(sheet, first.row, texts, look);
        if (texts.size() - std::ranges::count_if(texts, &Text::isEmpty) > look.continued.size()) {
            row = spell(first.row, std::move(texts));
            return true;
        }
    }
    return false;
}

std::vector<CsvRow> PackedWorkbook::peek(const Sheet& sheet, std::size_t mostRows) {
    std::vector<CsvRow> rows;
    for (auto next = sheet.cells.cbegin(); next != sheet.cells.cend() && rows.size() < mostRows;) {
        const std::uint32_t row = next->row;
        rows.push_back(spell(row, textsOfRow(next, sheet.cells.cend())));
    }
    return rows;
}

std::vector<PackedWorkbook::Text> PackedWorkbook::textsOfRow(CellIterator& cell, const CellIterator& end) {
    std::vector<Text> texts;
    for (const std::uint32_t row = cell->row; cell != end && cell->row == row; ++cell) {
        texts.resize(cell->column + 1);
        texts.back() = cell->text;
    }
    addWithinLimit(m_bytesTaken, texts.size() * bytesOfCell);
    return texts;
}

void PackedWorkbook::applyMerges(Sheet& sheet, std::uint32_t row, std::vector<Text>& texts, RowLook& look) {
    for (; !sheet.merges.empty() && sheet.merges.front().first.row <= row; sheet.merges.pop_front()) {
        Merge& merge = sheet.openMerges.emplace_back(sheet.merges.front());
        if (merge.first.row == row && merge.first.column < texts.size())
            merge.text = texts[merge.first.column];
    }
    std::erase_if(sheet.openMerges, [row](const Merge& merge) { return merge.last.row < row; });
    for (const Merge& merge : sheet.openMerges) {
        // A spreadsheet may keep what the covered cells held, but nobody sees it.
        std::size_t column = merge.first.column;
        for (; column <= merge.last.column && column < texts.size(); ++column)
            texts[column] = {};
        addWithinLimit(m_bytesTaken, 1 + column - merge.first.column);
        if (merge.text.isEmpty())
            continue;
        if (merge.first.column >= texts.size()) {
            addWithinLimit(m_bytesTaken, (merge.first.column + 1 - texts.size()) * bytesOfCell);
            texts.resize(merge.first.column + 1);
        }
        texts[merge.first.column] = merge.text;
        look.hasWideCell |= merge.last.column > merge.first.column;
        if (merge.first.row < row)
            look.continued.push_back(merge.first.column);
    }
}

CsvRow PackedWorkbook::spell(std::uint32_t row, std::vector<Text> texts) {
    while (texts.back().isEmpty())
        texts.pop_back();
    CsvRow spelled{row + std::int64_t{1}, {}};
    spelled.cells.reserve(texts.size());
    for (const Text text : texts) {
        spelled.cells.emplace_back(&m_texts[text.start]);
        addWithinLimit(m_bytesTaken, spelled.cells.back().size());
    }
    return spelled;
}

} // namespace parlour
