#include "core/exchange/workbook_writer.h"

#include "core/chance/random.h"
#include "core/exchange/workbook.h"
#include "core/text/paths.h"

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
            throw failure(lxw_strerror(LXW_ERROR_CREATING_TMPFILE));
        format_set_bold(m_heading);
        format_set_num_format(m_text, "@"); // so that it stays text when it is edited
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    TableWriter& text(std::string_view value) override {
        if (!value.empty())
            require(worksheet_write_string(m_sheet, m_row, m_column, std::string(value).c_str(),
                                           m_row == 0 ? m_heading : m_text));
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
};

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
    if (const lxw_error result = workbook_close(book.release()); result != LXW_NO_ERROR)
        throw failure(lxw_strerror(result));

    std::stringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    const std::optional<std::uint64_t> unpacked = Workbook::unpackedSize(bytes);
    if (!unpacked)
        throw failure(lxw_strerror(LXW_ERROR_ZIP_CLOSE));
    if (bytes.view().size() > Workbook::bytesLimit || *unpacked > Workbook::unpackedLimit)
        throw tooLarge();
    return std::move(bytes).str();
}

} // namespace parlour
