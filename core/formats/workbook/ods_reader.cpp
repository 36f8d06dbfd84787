#include "core/formats/workbook/ods_reader.h"

#include "core/formats/workbook/archive.h"
#include "core/formats/workbook/cell_values.h"
#include "core/formats/workbook/packed_workbook.h"
#include "core/formats/workbook/refusals.h"

#include <algorithm>
#include <set>

namespace parlour {
namespace {

constexpr std::string_view officeNames = "urn:oasis:names:tc:opendocument:xmlns:office:1.0";
constexpr std::string_view textNames = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";
constexpr std::string_view libreOfficeNames =
    "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0";

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// How often something is repeated, or how far it spans.
std::uint32_t countOf(const XmlElement& element, std::string_view attribute) {
    return std::max(storedCount(element[attribute]).value_or(1), 1U);
}

/// What a cell's attributes say that it holds; nothing if only its paragraphs do.
std::optional<std::string> valueOf(const XmlElement& cell) {
    const auto attribute = [&](std::string_view name) { return cell.find(name, officeNames); };
    const std::string_view type = attribute("value-type").value_or("");
    if (const auto number = attribute("value"); number && isOneOf(type, {"float", "percentage", "currency"}))
        return storedNumber(*number);
    if (const auto date = attribute("date-value"); date && type == "date")
        return storedDate(*date);
    if (const auto flag = attribute("boolean-value"); flag && type == "boolean")
        return storedFlag(*flag) ? "1" : "0";
    if (const auto text = attribute("string-value"); text && !text->empty())
        return std::string(*text);
    return std::nullopt;
}

/// Gathers the paragraphs of a cell, a line each, without its pictures, comments and reading guides.
class Paragraphs final : public XmlVisitor {
public:
    bool enter(const XmlElement& element) override {
        const std::string_view name = element.name();
        if (element.nameSpace() != textNames || isOneOf(name, {"ruby-text", "note"}))
            return false;
        if (isOneOf(name, {"p", "h"})) {
            append('\n', m_areAny ? 1 : 0);
            m_areAny = m_isAfterSpace = true;
        } else if (isOneOf(name, {"s", "tab", "line-break"})) {
            append(name == "s" ? ' ' : name == "tab" ? '\t' : '\n', countOf(element, "c"));
        }
        ++m_depth;
        return true;
    }

    void leave(std::string_view /*name*/) override { --m_depth; }

    // As in HTML, a run of white space is one space. More spaces are written as text:s.
    void text(std::string_view piece) override {
        for (const char byte : isOpen() ? piece : "") {
            const bool isSpace = byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
            append(isSpace ? ' ' : byte, isSpace && m_isAfterSpace ? 0 : 1);
            m_isAfterSpace = isSpace;
        }
    }

    [[nodiscard]] bool isOpen() const { return m_depth > 0; }
    [[nodiscard]] bool areAny() const { return m_areAny; }
    [[nodiscard]] const std::string& lines() const { return m_lines; }

private:
    void append(char byte, std::uint64_t times) {
        if (m_lines.size() + times > PackedWorkbook::textLimit)
            throw workbookCellTooLarge();
        m_lines.append(times, byte);
        m_isAfterSpace = false;
    }

    std::string m_lines;
    int m_depth = 0;
    bool m_areAny = false;
    bool m_isAfterSpace = false;
};

/// The part that holds every sheet. Cells have no places of their own, so each one counts, even if it is
/// empty or covered by a merged cell.
class Content final : public XmlVisitor {
public:
    explicit Content(PackedWorkbook& book) : m_book(book) {}

    [[nodiscard]] bool isSpreadsheet() const { return m_isSpreadsheet; }

private:
    /// Equal cells side by side.
    struct Run {
        std::uint64_t column;
        std::uint32_t repeats;
        std::uint32_t rowsSpanned;
        std::uint32_t columnsSpanned;
        PackedWorkbook::Text text = {};
    };
    struct OpenCell {
        Run run;
        std::optional<std::string> value;
        bool needsResult; // a formula that says nothing of its result's type
        bool isError;
        Paragraphs paragraphs = {};
    };

    bool enter(const XmlElement& element) override {
        const std::string_view name = element.name();
        if (m_cell)
            return !m_cell->value && !m_cell->isError && m_cell->paragraphs.enter(element);
        if (isOneOf(name, {"table-cell", "covered-table-cell"}))
            return beginCell(element);
        if (name == "table-row")
            return beginRow(element);
        if (name == "table")
            return beginSheet(element);
        if (name == "style")
            m_style = element["name"];
        if (name == "table-properties" && element["display"] == "false") {
            m_book.count(sizeof(std::string) * 4 + m_style.size());
            m_hidingStyles.insert(m_style);
        }
        if (name == "null-date")
            m_book.dayZero = storedDay(element["date-value"]).value_or(m_book.dayZero);
        m_isSpreadsheet |= name == "spreadsheet";
        return isOneOf(name, {"document-content", "automatic-styles", "style", "body", "spreadsheet",
                              "calculation-settings", "table-header-rows", "table-rows", "table-row-group"});
    }

    void leave(std::string_view name) override {
        if (m_cell && m_cell->paragraphs.isOpen()) {
            m_cell->paragraphs.leave(name);
        } else if (name == "table-cell") {
            endCell();
        } else if (name == "table-row") {
            endRow();
        } else if (name == "table") {
            m_book.endSheet();
            m_isInSheet = false;
        }
    }

    void text(std::string_view piece) override {
        if (m_cell)
            m_cell->paragraphs.text(piece);
    }

    bool beginSheet(const XmlElement& table) {
        if (m_isInSheet || !m_isSpreadsheet)
            return false;
        m_book.beginSheet(std::string(table["name"]), m_hidingStyles.contains(table["style-name"]));
        m_place = {};
        return m_isInSheet = true;
    }

    bool beginRow(const XmlElement& row) {
        m_place.column = 0;
        m_runs.clear();
        m_rowRepeats = countOf(row, "number-rows-repeated");
        m_isRowHidden = isOneOf(row["visibility"], {"collapse", "filter"});
        return m_isInSheet;
    }

    bool beginCell(const XmlElement& cell) {
        const Run run{m_place.column, countOf(cell, "number-columns-repeated"),
                      countOf(cell, "number-rows-spanned"), countOf(cell, "number-columns-spanned")};
        m_place.column += run.repeats;
        if (m_isInSheet && cell.name() == "table-cell")
            m_cell = OpenCell{run, valueOf(cell), cell.find("formula") && !cell.find("value-type"),
                              cell.find("value-type", libreOfficeNames) == "error"};
        return m_cell.has_value();
    }

    void endCell() {
        if (m_cell->isError || (m_cell->needsResult && !m_cell->paragraphs.areAny()))
            m_book.addUnreadFormula(m_place.row);
        else
            m_cell->run.text = m_book.keep(m_cell->value ? *m_cell->value : m_cell->paragraphs.lines());
        if (!m_cell->run.text.isEmpty())
            m_runs.push_back(m_cell->run);
        m_cell.reset();
        if (m_runs.size() > PackedWorkbook::columnsLimit)
            throw workbookTooLarge();
    }

    void endRow() {
        const std::uint64_t end = m_place.row + m_rowRepeats;
        for (std::uint64_t row = m_place.row; !m_runs.empty() && row < end; ++row) {
            for (const Run& run : m_runs) {
                for (std::uint64_t column = run.column; column < run.column + run.repeats; ++column) {
                    m_book.addCell({row, column}, run.text, m_isRowHidden);
                    if (run.rowsSpanned > 1 || run.columnsSpanned > 1)
                        m_book.addMerge({row, column},
                                        {row + run.rowsSpanned - 1, column + run.columnsSpanned - 1});
                }
            }
        }
        m_place.row = end;
    }

    PackedWorkbook& m_book;
    std::string m_style;
    std::set<std::string, std::less<>> m_hidingStyles;
    bool m_isSpreadsheet = false;
    bool m_isInSheet = false;
    PackedWorkbook::Place m_place;
    std::uint32_t m_rowRepeats = 1;
    bool m_isRowHidden = false;
    std::vector<Run> m_runs; // of the open row, without the empty ones
    std::optional<OpenCell> m_cell;
};

} // namespace

bool readOds(Archive& archive, PackedWorkbook& book) {
    Content content(book);
    if (archive.has("content.xml"))
        archive.walk("content.xml", content);
    return content.isSpreadsheet();
}

} // namespace parlour
