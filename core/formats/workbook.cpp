#include "core/formats/workbook.h"

#include "core/formats/workbook/archive.h"
#include "core/formats/workbook/packed_workbook.h"

namespace parlour {

std::optional<std::uint64_t> Workbook::unpackedSize(std::istream& input) {
    const Archive archive(input);
    return archive.isOpen() ? std::optional(archive.unpackedSize()) : std::nullopt;
}

std::optional<Workbook> Workbook::read(std::istream& input, const Progress& progress) {
    std::optional<PackedWorkbook> packed = PackedWorkbook::read(input, progress);
    if (!packed)
        return std::nullopt;
    Workbook book{{}, packed->dayZero};
    for (PackedWorkbook::Sheet& source : packed->sheets) {
        Sheet sheet{source.name, {}, source.unreadFormula};
        RowLook look;
        for (CsvRow row; packed->takeRow(source, row, look); progress.checkStop())
            sheet.rows.push_back(std::move(row));
        if (!sheet.rows.empty())
            book.sheets.push_back(std::move(sheet));
    }
    return book;
}

} // namespace parlour
