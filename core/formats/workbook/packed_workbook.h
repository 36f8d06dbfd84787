#pragma once

#include "core/formats/workbook.h"

#include <deque>

namespace parlour {

/// How a row looks in its sheet, apart from its text.
struct RowLook {
    bool isHidden = false; ///< By hand or by a filter.
    /// The columns whose text is that of a merged cell which began in an earlier row.
    std::vector<std::size_t> continued = {};
    bool hasWideCell = false; ///< Whether a cell with text is merged across several columns.

    /// Compares every field.
    bool operator==(const RowLook&) const = default;
};

/// The cells of a workbook at 12 bytes each, a fraction of what they take as a Workbook. A format's reader
/// fills it sheet by sheet, and rows are then taken out one at a time.
///
/// A small file can repeat a cell without end, so filling and taking are each counted against
/// Workbook::unpackedLimit, and throw an Error past it.
class PackedWorkbook {
public:
    /// The most bytes in a cell. Excel itself allows 32,767 characters.
    static constexpr std::size_t textLimit = 1U << 20U;
    /// The most cells in a row. Spreadsheets allow 16,384.
    static constexpr std::size_t columnsLimit = 1U << 16U;

    /// A text that the workbook has kept, which any number of cells can show.
    struct Text {
        std::uint32_t start = 0; ///< Among all its texts, each of which ends with a zero byte.

        /// Whether it has nothing but white space.
        [[nodiscard]] bool isEmpty() const { return start == 0; }
    };
    /// Where a cell is, counting from 0.
    struct Place {
        std::uint64_t row = 0;    ///< From the top.
        std::uint64_t column = 0; ///< From the left.
    };
    /// A cell that has something in it.
    struct Cell {
        std::uint32_t row;    ///< From 0.
        std::uint16_t column; ///< From 0.
        bool isHidden;        ///< Whether its row is.
        Text text;            ///< What it shows.
    };
    /// Cells that show as one, with the text of the first.
    struct Merge {
        Place first;    ///< At the top left.
        Place last;     ///< At the bottom right.
        Text text = {}; ///< Known once its first row has been taken.
    };
    /// A sheet, with the rows that have not been taken yet.
    struct Sheet {
        std::string name;                   ///< As on its tab.
        bool isHidden = false;              ///< Whether that tab is.
        std::int64_t unreadFormula = 0;     ///< As in Workbook::Sheet.
        std::deque<Cell> cells = {};        ///< Row by row, from the left.
        std::deque<Merge> merges = {};      ///< Those that are still to come, from the top.
        std::vector<Merge> openMerges = {}; ///< Those that reach the last row taken.
    };

    /// As Workbook::read().
    static std::optional<PackedWorkbook> read(std::istream& input, const Progress& progress = {});

    /// Keeps @p text without the white space around it.
    Text keep(std::string_view text);
    /// Counts @p bytes that a reader holds by itself against the limit.
    void count(std::uint64_t bytes);
    /// Starts the sheet that the next cells are added to.
    void beginSheet(std::string name, bool isHidden);
    /// Cells can come in any order. An empty @p text adds nothing.
    void addCell(Place place, Text text, bool isHidden);
    /// Makes one cell of all from @p first to @p last.
    void addMerge(Place first, Place last);
    /// Notes that a formula in @p row has no result, or an error for one.
    void addUnreadFormula(std::uint64_t row);
    /// Puts the sheet in order, or drops it if it has neither a cell nor a formula.
    void endSheet();

    /// Takes the next row that shows anything of its own. A cell that is merged down shows in each such row.
    bool takeRow(Sheet& sheet, CsvRow& row, RowLook& look);
    /// The first rows of @p sheet as they are stored, without taking them.
    std::vector<CsvRow> peek(const Sheet& sheet, std::size_t mostRows);

    std::vector<Sheet> sheets;                 ///< Those that have a cell or a formula.
    std::int64_t dayZero = Workbook().dayZero; ///< As in Workbook.

private:
    using CellIterator = std::deque<Cell>::const_iterator;

    std::vector<Text> textsOfRow(CellIterator& cell, const CellIterator& end);
    void applyMerges(Sheet& sheet, std::uint32_t row, std::vector<Text>& texts, RowLook& look);
    CsvRow spell(std::uint32_t row, std::vector<Text> texts);

    std::string m_texts = std::string(1, '\0'); // the empty text
    std::uint64_t m_bytesFilled = 0;
    std::uint64_t m_bytesTaken = 0;
};

} // namespace parlour
