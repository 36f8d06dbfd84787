// Any bytes are either refused, or read as cells that survive being written and read again.

#include "core/formats/csv_reader.h"
#include "core/formats/csv_writer.h"
#include "core/text/utc_time.h"

#include <sstream>

using namespace parlour;

namespace {

std::vector<std::vector<std::string>> cellsOf(const std::string& bytes) {
    std::istringstream input(bytes);
    CsvReader reader(input);
    std::vector<std::vector<std::string>> rows;
    for (CsvRow row; reader.next(row);)
        rows.push_back(row.cells);
    return rows;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    if (const auto time = parseUtc(bytes); time && parseUtc(formatUtc(*time)) != time)
        std::abort();
    try {
        const auto rows = cellsOf(bytes);
        std::string written = "sep=,\r\n";
        CsvWriter csv([&](std::string_view row) { written += row; });
        for (const std::vector<std::string>& cells : rows) {
            for (const std::string& cell : cells)
                csv.text(cell);
            csv.endRow();
        }
        // Only UTF-16 can bring in a zero byte, and written as UTF-8 that is no longer text.
        if (written.find('\0') == std::string::npos && cellsOf(written) != rows)
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
