#include "core/formats/workbook_writer.h"

#include "core/chance/random.h"
#include "core/formats/workbook/archive.h"
#include "core/formats/workbook/packed_workbook.h"
#include "core/formats/workbook/xlsx_escapes.h"
#include "core/text/paths.h"
#include "core/text/unicode.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>
#include <sstream>

namespace parlour {
namespace {

namespace fs = std::filesystem;

Error tooLarge() {
    return Error(message(
        "Workbook",
        "This is too much for a workbook, which can have at most 10 MB, and 100 MB unpacked. Export it as CSV."));
}

Error failure(const char* reason) {
    return Error(message("Workbook", "The workbook could not be made: %1").arg(reason));
}

Error notWrittenWhole() {
    return Error(message(
        "Workbook",
        "The workbook could not be written whole. The temporary folder may be full, or there may be a limit on the size of files. Make room, or export it as CSV."));
}

/// Sums up what a sheet's cells hold and where, so that two sheets can be compared without keeping either.
struct Fingerprint {
    void add(std::int64_t line, std::size_t column, std::string_view text) {
        // A number comes back in other digits, so only its place counts.
        const bool isNumber = text.find_first_not_of("0123456789.e+-") == std::string_view::npos;
        const std::uint64_t content = isNumber ? 0 : std::hash<std::string_view>()(text);
        if (!text.empty())
            sum += Random(content, line * PackedWorkbook::columnsLimit + column).next();
    }

    std::uint64_t sum = 0;
};

/// The library writes only to a named file, and pupils' names must not lie open in the temporary folder.
struct PrivateFolder {
    PrivateFolder() {
        std::error_code error;
        path = fs::temp_directory_path(error) / ("parlour-" + newId());
        if (!error && fs::create_directory(path, error))
            fs::permissions(path, fs::perms::owner_all, error);
        if (error)
            throw failure(error.message().c_str());
    }
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;
    ~PrivateFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    fs::path path;
};

class SheetWriter final : public TableWriter {
public:
    SheetWriter(lxw_workbook* book, const std::string& name)
        : m_sheet(workbook_add_worksheet(book, name.c_str())), m_heading(workbook_add_format(book)),
          m_text(workbook_add_format(book)) {
        if (!m_sheet)
            throw notWrittenWhole();
        format_set_bold(m_heading);
        format_set_num_format(m_text, "@"); // so that it stays text when it is edited
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    TableWriter& text(std::string_view value) override {
        if (!value.empty())
            require(worksheet_write_string(m_sheet, m_row, m_column, escapeXlsx(value).c_str(),
                                           m_row == 0 ? m_heading : m_text));
        m_written.add(m_row + 1, m_column, trim(value));
        return advance(value.size());
    }

    TableWriter& raw(std::string_view value) override { return text(value); }

    TableWriter& decimal(std::string_view digits) override {
        constexpr std::size_t mostExactDigits = 15;
        double value = 0;
        const bool isWhole = digits.find_first_of(".e") == std::string_view::npos;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || end != digits.data() + digits.size() ||
            !(value == 0 || std::isnormal(value)) ||
            (isWhole && digits.size() - digits.starts_with('-') > mostExactDigits))
            return text(digits);
        require(worksheet_write_number(m_sheet, m_row, m_column, value, nullptr));
        m_written.add(m_row + 1, m_column, digits);
        return advance(digits.size());
    }

    void endRow() override {
        ++m_row;
        m_column = 0;
    }

    void fitColumns() {
        for (std::size_t column = 0; column < m_widths.size(); ++column)
            worksheet_set_column(m_sheet, static_cast<lxw_col_t>(column), static_cast<lxw_col_t>(column),
                                 static_cast<double>(std::min<std::size_t>(m_widths[column], 38) + 2),
                                 nullptr);
    }

    [[nodiscard]] const Fingerprint& written() const { return m_written; }

private:
    static void require(lxw_error result) {
        if (result == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE ||
            result == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
            throw tooLarge();
        if (result != LXW_NO_ERROR)
            throw failure(lxw_strerror(result));
    }

    TableWriter& advance(std::size_t size) {
        constexpr std::size_t leastMarkup = 24; // around one cell
        m_unpacked += size == 0 ? 0 : size + leastMarkup;
        if (m_unpacked > Workbook::unpackedLimit)
            throw tooLarge();
        m_widths.resize(std::max<std::size_t>(m_widths.size(), m_column + 1));
        m_widths[m_column] = std::max(m_widths[m_column], size);
        ++m_column;
        return *this;
    }

    lxw_worksheet* m_sheet;
    lxw_format* m_heading;
    lxw_format* m_text;
    lxw_row_t m_row = 0;
    lxw_col_t m_column = 0;
    std::size_t m_unpacked = 0;
    std::vector<std::size_t> m_widths;
    Fingerprint m_written;
};

Fingerprint readBack(std::istream& file) {
    Archive(file).checkEveryPart();
    std::optional<PackedWorkbook> book = PackedWorkbook::read(file);
    if (!book)
        throw notWrittenWhole();
    Fingerprint found;
    RowLook look;
    for (CsvRow row; !book->sheets.empty() && book->takeRow(book->sheets.front(), row, look);) {
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            found.add(row.line, column, row.cells[column]);
    }
    return found;
}

// The library goes through temporary files without checking its writes, and so reports success for a workbook
// that is cut short.
void checkWhole(std::istream& file, const Fingerprint& written) {
    if (const Archive archive(file); archive.isOpen() && !archive.isWithinLimits())
        throw tooLarge();
    try {
        if (readBack(file).sum != written.sum)
            throw notWrittenWhole();
    } catch (const Error&) { // the reader would speak of a damaged workbook, which the user has never seen
        throw notWrittenWhole();
    }
}

} // namespace

std::string makeWorkbook(const std::string& sheetName, const std::function<void(TableWriter&)>& fill) {
    const PrivateFolder folder;
    const fs::path path = folder.path / "workbook.xlsx";
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    // Only closing releases all that the library holds, so an abandoned workbook is closed too.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(fromPath(path).c_str(), &options), workbook_close);
    if (!book)
        throw std::bad_alloc();
    SheetWriter sheet(book.get(), sheetName);
    fill(sheet);
    sheet.fitColumns();
    if (workbook_close(book.release()) != LXW_NO_ERROR)
        throw notWrittenWhole();

    std::stringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    checkWhole(bytes, sheet.written());
    return std::move(bytes).str();
}

} // namespace parlour
