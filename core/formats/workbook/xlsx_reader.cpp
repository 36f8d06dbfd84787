#include "core/formats/workbook/xlsx_reader.h"

#include "core/formats/workbook/archive.h"
#include "core/formats/workbook/cell_values.h"
#include "core/formats/workbook/packed_workbook.h"
#include "core/formats/workbook/refusals.h"
#include "core/formats/workbook/xlsx_escapes.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

using Place = PackedWorkbook::Place;
using Text = PackedWorkbook::Text;

constexpr std::size_t bytesOfEntry = 256; // in a list of parts or of tabs, apart from its texts

/// The parts that one part refers to. Only these say where a sheet is: neither its number nor its name does.
class Relationships final : XmlVisitor {
public:
    struct Target {
        std::string kind; // the last word of its type, which is the same in Strict
        std::string part;
    };

    /// The archive's own are those of the empty @p part.
    Relationships(Archive& archive, const std::string& part, PackedWorkbook& book)
        : m_book(book), m_folder(part.substr(0, part.rfind('/') + 1)) {
        archive.walk(m_folder + "_rels/" + part.substr(m_folder.size()) + ".rels", *this);
    }

    [[nodiscard]] const Target& withId(const std::string& id) const {
        const auto found = m_targets.find(id);
        if (found == m_targets.end())
            throw workbookDamaged();
        return found->second;
    }

    /// Empty if there is none.
    [[nodiscard]] std::string partOfKind(std::string_view kind) const {
        const auto found =
            std::ranges::find_if(m_targets, [kind](const auto& each) { return each.second.kind == kind; });
        return found == m_targets.end() ? "" : found->second.part;
    }

private:
    bool enter(const XmlElement& element) override {
        const std::string_view type = element["Type"];
        const std::string target(element["Target"]);
        if (element.name() == "Relationship") {
            Target found{std::string(type.substr(type.rfind('/') + 1)),
                         target.starts_with('/') ? target : m_folder + target};
            m_book.count(bytesOfEntry + found.kind.size() + found.part.size() + element["Id"].size());
            m_targets[std::string(element["Id"])] = std::move(found);
        }
        return element.name() == "Relationships";
    }

    PackedWorkbook& m_book;
    std::string m_folder;
    std::map<std::string, Target> m_targets;
};

/// The workbook's own part: its sheets in the order of their tabs, and how it counts dates.
struct Contents final : XmlVisitor {
    struct Tab {
        std::string name;
        std::string relationship;
        bool isHidden;
    };

    explicit Contents(PackedWorkbook& owner) : book(owner) {}

    bool enter(const XmlElement& element) override {
        isWorkbook |= element.name() == "workbook";
        if (element.name() == "workbookPr")
            countsFrom1904 = storedFlag(element["date1904"]);
        if (element.name() == "sheet" && !element["id"].empty()) { // old macro modules have no part
            book.count(bytesOfEntry + element["name"].size() + element["id"].size());
            tabs.push_back({unescapeXlsx(element["name"]), std::string(element["id"]),
                            element.find("state").value_or("visible") != "visible"});
        }
        return element.name() == "workbook" || element.name() == "sheets";
    }

    PackedWorkbook& book;
    bool isWorkbook = false;
    bool countsFrom1904 = false;
    std::vector<Tab> tabs;
};

/// Gathers the text of a cell or of a shared string: that of each run, without the reading guides.
class TextVisitor : public XmlVisitor {
protected:
    bool enter(const XmlElement& element) override {
        m_isInText = element.name() == "t" || element.name() == "v";
        return m_isInText || element.name() == "r";
    }

    void leave(std::string_view /*name*/) override { m_isInText = false; }

    void text(std::string_view piece) override {
        if (m_isInText)
            m_stored += piece;
        if (m_stored.size() > PackedWorkbook::textLimit)
            throw workbookCellTooLarge();
    }

    std::string m_stored;

private:
    bool m_isInText = false;
};

/// The texts that cells refer to by number.
class SharedStrings final : public TextVisitor {
public:
    explicit SharedStrings(PackedWorkbook& book) : m_book(book) {}

    [[nodiscard]] Text at(std::string_view number) const {
        const std::optional<std::uint32_t> index = storedCount(number);
        if (!index || *index >= m_texts.size())
            throw workbookDamaged();
        return m_texts[*index];
    }

private:
    bool enter(const XmlElement& element) override {
        return element.name() == "sst" || element.name() == "si" || TextVisitor::enter(element);
    }

    void leave(std::string_view name) override {
        TextVisitor::leave(name);
        if (name != "si")
            return;
        m_book.count(sizeof(Text));
        m_texts.push_back(m_book.keep(unescapeXlsx(std::exchange(m_stored, {}))));
    }

    PackedWorkbook& m_book;
    std::deque<Text> m_texts;
};

/// Reads "B7".
Place placeOf(std::string_view reference) {
    constexpr std::size_t mostLetters = 3;
    const std::string_view letters = reference.substr(0, reference.find_first_of("0123456789"));
    const std::uint32_t row = storedCount(reference.substr(letters.size())).value_or(0);
    std::uint64_t column = 0;
    for (const char letter : letters) {
        if (letter < 'A' || letter > 'Z')
            throw workbookDamaged();
        column = column * 26 + (letter - 'A' + 1);
    }
    if (row == 0 || letters.empty() || letters.size() > mostLetters)
        throw workbookDamaged();
    return {row - 1, column - 1};
}

/// The cells of one sheet. A formula of any kind is followed by its last result, stored as any value is.
class Worksheet final : public TextVisitor {
public:
    Worksheet(PackedWorkbook& book, const SharedStrings& strings) : m_book(book), m_strings(strings) {}

private:
    bool enter(const XmlElement& element) override {
        const std::string_view name = element.name();
        if (name == "row") { // a row or a cell that gives no place follows the one before
            const std::uint32_t number = storedCount(element["r"]).value_or(0);
            m_place = {number > 0 ? number - 1 : m_place.row, 0};
            m_isRowHidden = storedFlag(element["hidden"]);
        } else if (name == "c") {
            m_place = element["r"].empty() ? m_place : placeOf(element["r"]);
            m_type = element["t"];
            m_hasFormula = m_hasValue = false;
            m_stored.clear();
        } else if (name == "is") { // some programs store the same text as a value too
            m_type = "inlineStr";
            m_stored.clear();
        } else if (name == "mergeCell") {
            const std::string_view range = element["ref"];
            if (const std::size_t colon = range.find(':'); colon != std::string_view::npos)
                m_book.addMerge(placeOf(range.substr(0, colon)), placeOf(range.substr(colon + 1)));
        } else if (name != "worksheet" && name != "sheetData" && name != "mergeCells") {
            m_hasFormula |= name == "f";
            m_hasValue |= name == "v" || name == "t";
            return TextVisitor::enter(element);
        }
        return true;
    }

    void leave(std::string_view name) override {
        TextVisitor::leave(name);
        if (name == "row")
            ++m_place.row;
        if (name != "c")
            return;
        const bool hasResult = m_type != "e" && (holdsText() ? m_hasValue : !m_stored.empty());
        if (hasResult)
            m_book.addCell(m_place, shownText(), m_isRowHidden);
        else if (m_hasFormula || m_type == "e")
            m_book.addUnreadFormula(m_place.row);
        ++m_place.column;
    }

    [[nodiscard]] bool holdsText() const { return m_type == "str" || m_type == "inlineStr"; }

    Text shownText() {
        if (holdsText())
            return m_book.keep(unescapeXlsx(m_stored));
        const std::string value = trim(m_stored);
        if (m_type == "s")
            return m_strings.at(value);
        if (m_type == "b")
            return m_book.keep(storedFlag(value) ? "1" : "0");
        return m_book.keep(m_type == "d" ? storedDate(value) : storedNumber(value));
    }

    PackedWorkbook& m_book;
    const SharedStrings& m_strings;
    Place m_place;
    std::string m_type;
    bool m_isRowHidden = false;
    bool m_hasFormula = false;
    bool m_hasValue = false;
};

} // namespace

bool readXlsx(Archive& archive, PackedWorkbook& book) {
    if (!archive.has("_rels/.rels"))
        return false;
    const std::string mainPart = Relationships(archive, "", book).partOfKind("officeDocument");
    Contents contents(book);
    if (!mainPart.empty() && !mainPart.ends_with(".bin")) // an .xlsb file is not XML
        archive.walk(mainPart, contents);
    if (!contents.isWorkbook)
        return false;
    if (contents.countsFrom1904)
        book.dayZero = *storedDay("1904-01-01");

    const Relationships relationships(archive, mainPart, book);
    SharedStrings strings(book);
    if (const std::string part = relationships.partOfKind("sharedStrings"); archive.has(part))
        archive.walk(part, strings);
    for (const Contents::Tab& tab : contents.tabs) {
        if (const auto& [kind, part] = relationships.withId(tab.relationship); kind == "worksheet") {
            Worksheet cells(book, strings);
            book.beginSheet(tab.name, tab.isHidden);
            archive.walk(part, cells);
            book.endSheet();
        }
    }
    return true;
}

} // namespace parlour
