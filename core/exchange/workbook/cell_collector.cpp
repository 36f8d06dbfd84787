#include "core/exchange/workbook/cell_collector.h"

#include "core/exchange/workbook/ignored_styles.h"
#include "core/text/unicode.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <deque>
#include <map>
#include <utility>

namespace parlour {
namespace {

using namespace orcus::spreadsheet;

constexpr range_size_t largestSheet{1 << 20, 1 << 14};

std::int64_t timeOf(int year, int month, int day) {
    using namespace std::chrono;
    return sys_seconds(sys_days(std::chrono::year(year) / month / day)).time_since_epoch().count();
}

std::string digitsOf(double value) {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

/// The texts that cells refer to by number. Their formatting is of no interest.
class Texts final : public iface::import_shared_strings {
public:
    std::vector<std::string> all;

    size_t append(std::string_view text) override {
        all.emplace_back(text);
        return all.size() - 1;
    }
    size_t add(std::string_view text) override { return append(text); }
    void append_segment(std::string_view text) override { m_segments += text; }
    size_t commit_segments() override { return append(std::exchange(m_segments, {})); }
    void set_segment_font(size_t) override {}
    void set_segment_bold(bool) override {}
    void set_segment_italic(bool) override {}
    void set_segment_font_name(std::string_view) override {}
    void set_segment_font_size(double) override {}
    void set_segment_font_color(color_elem_t, color_elem_t, color_elem_t, color_elem_t) override {}

private:
    std::string m_segments;
};

/// What the sheets of one workbook share.
struct Reading {
    const Progress& progress;
    Texts texts = {};
    std::size_t bytes = 0; // a small file can repeat one cell without end
};

class SheetCells final : public iface::import_sheet, public iface::import_formula {
public:
    SheetCells(std::string_view name, Reading& reading)
        : m_sheet{std::string(name), {}}, m_reading(reading) {}

    [[nodiscard]] const std::string& name() const { return m_sheet.name; }
    Workbook::Sheet take() {
        for (auto& [index, cells] : m_rows)
            m_sheet.rows.push_back({index + 1, std::move(cells)});
        return std::move(m_sheet);
    }

    void set_auto(row_t row, col_t column, std::string_view text) override {
        constexpr std::size_t bytesOfEmptyCell = 16;
        m_reading.progress.checkStop();
        std::string cell = trim(text);
        if (cell.empty() || row < 0 || column < 0)
            return;
        std::vector<std::string>& cells = m_rows[row];
        const std::size_t size = std::max<std::size_t>(cells.size(), column + std::size_t{1});
        m_reading.bytes += cell.size() + (size - cells.size()) * bytesOfEmptyCell;
        if (m_reading.bytes > Workbook::unpackedLimit)
            throw workbookTooLarge();
        cells.resize(size);
        cells[column] = std::move(cell);
    }
    void set_string(row_t row, col_t column, string_id_t text) override {
        set_auto(row, column, m_reading.texts.all.at(text));
    }
    void set_value(row_t row, col_t column, double value) override { set_auto(row, column, digitsOf(value)); }
    void set_bool(row_t row, col_t column, bool value) override { set_value(row, column, value); }
    void set_date_time(row_t row, col_t column, int year, int month, int day, int hour, int minute,
                       double second) override {
        const std::int64_t seconds = (hour * std::int64_t{60} + minute) * 60 + std::llround(second);
        set_auto(row, column, formatUtc(timeOf(year, month, day) + seconds));
    }
    void fill_down_cells(row_t row, col_t column, row_t count) override {
        const std::string cell =
            m_rows.contains(row) && column < std::ssize(m_rows[row]) ? m_rows[row][column] : "";
        for (row_t below = 1; !cell.empty() && below <= count; ++below)
            set_auto(row + below, column, cell);
    }
    void set_format(row_t, col_t, size_t) override {}
    void set_format(row_t, col_t, row_t, col_t, size_t) override {}
    [[nodiscard]] range_size_t get_sheet_size() const override { return largestSheet; }

    iface::import_formula* get_formula() override { return this; }
    void set_position(row_t row, col_t column) override { m_formula = {row, column}; }
    void set_formula(formula_grammar_t, std::string_view) override {}
    void set_shared_formula_index(size_t) override {}
    void set_result_string(std::string_view text) override { m_result = text; }
    void set_result_value(double value) override { m_result = digitsOf(value); }
    void set_result_bool(bool value) override { set_result_value(value); }
    void set_result_empty() override { m_result = ""; }
    void commit() override {
        if (!m_result && m_sheet.unreadFormula == 0)
            m_sheet.unreadFormula = m_formula.row + 1;
        set_auto(m_formula.row, m_formula.column, std::exchange(m_result, {}).value_or(""));
    }

private:
    Workbook::Sheet m_sheet;
    Reading& m_reading;
    std::map<row_t, std::vector<std::string>> m_rows;
    address_t m_formula{};
    std::optional<std::string> m_result;
};

/// Reads "B7" and "A1:C9", which the library leaves to its users.
class Addresses final : public iface::import_reference_resolver {
public:
    src_address_t resolve_address(std::string_view address) override {
        src_address_t place{0, 0, 0};
        for (const char mark : address) {
            if (mark >= 'A' && mark <= 'Z')
                place.column = std::min(place.column * 26 + (mark - 'A' + 1), largestSheet.columns);
            else if (mark >= '0' && mark <= '9')
                place.row = std::min(place.row * 10 + (mark - '0'), largestSheet.rows);
        }
        return {0, place.row - 1, place.column - 1};
    }
    src_range_t resolve_range(std::string_view range) override {
        const std::size_t colon = range.find(':');
        return {resolve_address(range.substr(0, colon)), resolve_address(range.substr(colon + 1))};
    }
};

class Collector final : public iface::import_factory, public iface::import_global_settings {
public:
    Collector(Workbook& book, const Progress& progress) : m_book(book), m_reading{progress} {}

    iface::import_shared_strings* get_shared_strings() override { return &m_reading.texts; }
    iface::import_styles* get_styles() override { return &m_styles; }
    iface::import_reference_resolver* get_reference_resolver(formula_ref_context_t) override {
        return &m_addresses;
    }
    iface::import_sheet* append_sheet(sheet_t, std::string_view name) override {
        iface::import_sheet* const known = get_sheet(name);
        return known ? known : &m_sheets.emplace_back(name, m_reading);
    }
    iface::import_sheet* get_sheet(std::string_view name) override {
        return get_sheet(
            static_cast<sheet_t>(std::ranges::find(m_sheets, name, &SheetCells::name) - m_sheets.begin()));
    }
    iface::import_sheet* get_sheet(sheet_t index) override {
        return index >= 0 && index < std::ssize(m_sheets) ? &m_sheets[index] : nullptr;
    }
    void finalize() override {
        for (SheetCells& sheet : m_sheets)
            m_book.sheets.push_back(sheet.take());
        std::erase_if(m_book.sheets, [](const Workbook::Sheet& sheet) { return sheet.rows.empty(); });
    }

    iface::import_global_settings* get_global_settings() override { return this; }
    void set_origin_date(int year, int month, int day) override { m_book.dayZero = timeOf(year, month, day); }
    void set_default_formula_grammar(formula_grammar_t) override {}
    [[nodiscard]] formula_grammar_t get_default_formula_grammar() const override { return {}; }
    void set_character_set(orcus::character_set_t) override {}

private:
    Workbook& m_book;
    Reading m_reading;
    Addresses m_addresses;
    IgnoredStyles m_styles;
    std::deque<SheetCells> m_sheets;
};

} // namespace

std::unique_ptr<iface::import_factory> makeCellCollector(Workbook& book, const Progress& progress) {
    return std::make_unique<Collector>(book, progress);
}

Error workbookTooLarge() {
    return Error(message("Workbook",
                         "A workbook can have at most 10 MB, and 100 MB unpacked. Save the sheet as CSV."));
}

} // namespace parlour
