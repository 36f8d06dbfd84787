// Any bytes, as a whole file or as one part of a sound one, are either refused or read as tidy rows. The
// checksums would keep a fuzzer of whole files away from the cells, so the first byte chooses a part to
// replace.

#include "core/formats/workbook.h"
#include "core/text/unicode.h"
#include "tests/support/workbooks.h"

#include <cstdlib>
#include <sstream>

using namespace parlour;
using namespace parlour::test;

namespace {

std::string fileOf(char choice, const std::string& bytes) {
    static const std::map<char, std::string> xlsxParts{{'r', "xl/_rels/workbook.xml.rels"},
                                                       {'s', "xl/worksheets/sheet1.xml"},
                                                       {'t', "xl/sharedStrings.xml"},
                                                       {'w', "xl/workbook.xml"}};
    if (choice == 'o')
        return zipOf({{"content.xml", bytes}}, false);
    if (!xlsxParts.contains(choice))
        return choice + bytes;
    Parts parts = xlsxOf({{"<row><c t='s'><v>0</v></c></row>"}}, "<si><t>Ann</t></si><si/>");
    parts[xlsxParts.at(choice)] = bytes;
    return zipOf(parts, false);
}

bool isTidy(const Workbook::Sheet& sheet) {
    std::int64_t line = 0;
    for (const CsvRow& row : sheet.rows) {
        if (row.line <= line || row.cells.empty() || row.cells.back().empty() ||
            trim(row.cells[0]) != row.cells[0])
            return false;
        line = row.line;
    }
    return line > 0;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0)
        return 0;
    std::istringstream file(fileOf(static_cast<char>(data[0]), {data + 1, data + size}));
    try {
        for (const Workbook::Sheet& sheet : Workbook::read(file).value_or(Workbook()).sheets) {
            if (!isTidy(sheet))
                std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
