#include "core/chance/random.h"
#include "core/formats/table_reader.h"
#include "core/text/utc_time.h"
#include "tests/support/store.h"
#include "tests/support/workbooks.h"

#include <QTest>

#include <sstream>

namespace workbook_cells_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

Workbook read(const Parts& parts) {
    std::istringstream file(zipOf(parts));
    return Workbook::read(file).value();
}

/// Such as "S1 1:Ann|Lee 3:|Ray".
QString cellsOf(const Parts& parts) {
    QStringList words;
    for (const Workbook::Sheet& sheet : read(parts).sheets) {
        words << asText(sheet.name);
        for (const CsvRow& row : sheet.rows) {
            QStringList cells;
            for (const std::string& cell : row.cells)
                cells << asText(cell);
            words << QString::number(row.line) + ':' + cells.join('|');
        }
    }
    return words.join(' ');
}

/// Changes every @p from in the parts' names and texts. There must be one.
Parts with(const Parts& parts, const char* from, const char* to) {
    Parts changed;
    for (const auto& [name, text] : parts)
        changed[asText(name).replace(from, to).toStdString()] = asText(text).replace(from, to).toStdString();
    if (changed == parts)
        failCase(QString("There is no %1 to change").arg(from));
    return changed;
}

std::string repeated(const char* text, int times) {
    return QByteArray(text).repeated(times).toStdString();
}

Parts odsRows(const std::string& rows) {
    return odsOf("<table table:name='T'>" + rows + "</table>");
}

std::string odsCell(const std::string& text, const std::string& attributes = {}) {
    return "<table-cell " + attributes + "><text:p>" + text + "</text:p></table-cell>";
}

std::string odsRow(const std::string& cells, const std::string& attributes = {}) {
    return "<table-row " + attributes + '>' + cells + "</table-row>";
}

} // namespace

class WorkbookCellsTest : public QObject {
    Q_OBJECT

private slots:
    void xlsxCellsShowTheirOwnText_data() {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* kind, const char* cell, const char* text) {
            QTest::newRow(kind) << cell << text;
        };
        add("shared", "<c t='s'><v>0</v></c>", "Ann");
        add("an empty shared string", "<c t='s'><v>1</v></c>", "");
        add("runs and reading guides", "<c t='s'><v>2</v></c>", "森 花");
        add("inline runs", "<c t='inlineStr'><is><r><t>A</t></r><r><t>l</t></r><rPh><t>x</t></rPh></is></c>",
            "Al");
        add("inline, with a value too", "<c t='inlineStr'><v>Al</v><is><t>Al</t></is></c>", "Al");
        add("plain text", "<c t='str'><v> R&amp;D </v></c>", "R&D");
        add("escapes", "<c t='str'><v>a_x000D_b_x005F_x0041__x_xD83C__xDFB2__x000D_</v></c>",
            "a\rb_x0041__x🎲");
        add("an array formula", "<c t='str' cm='1'><f t='array' ref='B1:B9'>SORT(Z1:Z9)</f><v>Al</v></c>",
            "Al");
        add("a shared formula", "<c><f t='shared' si='0'/><v>16</v></c>", "16");
        add("a number", "<c t='n'><v>1.0000000000000001E-1</v></c>", "0.1");
        add("a tick", "<c t='b'><v>1</v></c>", "1");
        add("a date", "<c t='d'><v>2026-03-01T09:30:59.9999998</v></c>", "2026-03-01T09:31:00Z");
        add("a date in a zone", "<c t='d'><v>2026-03-01T10:30:59.999999999998+01:00</v></c>",
            "2026-03-01T09:31:00Z");
        add("an error", "<c t='e'><f>NA()</f><v>#N/A</v></c>", "");
        add("only a style", "<c s='3'/>", "");
    }

    void xlsxCellsShowTheirOwnText() {
        QFETCH(QString, cell);
        QFETCH(QString, text);
        const std::string ann = "<c t='s'><v>0</v></c>";
        QCOMPARE(cellsOf(xlsxOf({{"<row>" + ann + cell.toStdString() + ann + "</row>"}},
                                "<si><t>Ann</t></si><si><t/></si><si><r><rPr><b/></rPr><t>森 </t></r>\n"
                                "<r><t>花</t></r><rPh><t>モリ</t></rPh></si>")),
                 "S1 1:Ann|" + text + "|Ann");
    }

    void odsCellsShowAllTheirText_data() {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* kind, const std::string& cell, const char* text) {
            QTest::newRow(kind) << asText(cell) << text;
        };
        add("two paragraphs", odsCell("Ann</text:p>\n <text:p>Lee"), "Ann\nLee");
        add("spaces", odsCell("a<text:s/>b<text:s text:c='2'/>c<text:tab/>d<text:line-break/>e \n f"),
            "a b  c\td\ne f");
        add("nested spans", odsCell("A<text:span>n<text:a>n</text:a> L</text:span>ee"), "Ann Lee");
        add("a picture", odsCell("Ann</text:p><drawing:frame><text:p>x</text:p></drawing:frame><text:p>"),
            "Ann");
        add("a comment",
            "<table-cell><office:annotation><text:p>x</text:p></office:annotation><text:p>Ann</text:p></table-cell>",
            "Ann");
        add("a reading guide",
            odsCell(
                "<text:ruby><text:ruby-base>森</text:ruby-base><text:ruby-text>モリ</text:ruby-text></text:ruby>"),
            "森");
        add("a formula's text", odsCell("Ann", "table:formula='of:=A9' office:value-type='string'"), "Ann");
        add("a formula's value", "<table-cell office:value-type='string' office:string-value='Ann'/>", "Ann");
        add("a number", odsCell("12,5 %", "office:value-type='percentage' office:value='0.125'"), "0.125");
        add("a day", odsCell("1.3.", "office:value-type='date' office:date-value='2026-03-01'"),
            "2026-03-01T00:00:00Z");
        add("a tick", odsCell("WAHR", "office:value-type='boolean' office:boolean-value='true'"), "1");
        add("an error", odsCell("#N/A", "calcext:value-type='error' office:value-type='string'"), "");
        add("repeats", odsCell("x", "table:number-columns-repeated='2'"), "x|x");
        add("covered",
            "<covered-table-cell table:number-columns-repeated='2'><text:p>x</text:p></covered-table-cell>",
            "|");
    }

    void odsCellsShowAllTheirText() {
        QFETCH(QString, cell);
        QFETCH(QString, text);
        QCOMPARE(cellsOf(odsRows(odsRow(odsCell("A") + cell.toStdString() + odsCell("Z")))),
                 "T 1:A|" + text + "|Z");
    }

    void rowsKeepTheirNumbers() {
        const std::string empty = "<table-cell table:number-columns-repeated='16384'/>";
        QCOMPARE(
            cellsOf(odsRows("<table-header-rows>" + odsRow(odsCell("a")) + "</table-header-rows>" +
                            odsRow(empty, "table:number-rows-repeated='3'") + "<table-row-group>" +
                            odsRow(odsCell("b") + empty, "table:number-rows-repeated='2'") +
                            "</table-row-group>" + odsRow(empty, "table:number-rows-repeated='1048000'"))),
            "T 1:a 5:b 6:b");
        QCOMPARE(
            cellsOf(xlsxOf({{"<row r='7'><c r='C7'><v>3</v></c><c r='A7'><v>1</v></c><c><v>2</v></c></row>"
                             "<row><c><v>4</v></c></row><row r='2'><c><v>0</v></c></row>",
                             "<controls><from><row>9</row><c><v>5</v></c></from></controls>"}})),
            "S1 2:0 7:1|2|3 8:4");
    }

    void aCellMergedDownAppliesToEachRowThatHasAnythingElse() {
        const std::string covered = "<covered-table-cell/>";
        QCOMPARE(cellsOf(odsRows(
                     odsRow(odsCell("7A", "table:number-rows-spanned='3' table:number-columns-spanned='2'") +
                            covered + odsCell("Ann")) +
                     odsRow(covered + covered + odsCell("Bob")) + odsRow(covered + covered) +
                     odsRow("<table-cell/>" + odsCell("x") + odsCell("Cy")))),
                 "T 1:7A||Ann 2:7A||Bob 4:|x|Cy");
        QCOMPARE(
            cellsOf(xlsxOf({{xlsxRows({"7A|unseen|Ann|Kay", "7B||Bob", "|unseen", "|x|Cy"}),
                             "<mergeCells><mergeCell ref='D1:D2'/><mergeCell ref='A1:B3'/></mergeCells>"}})),
            "S1 1:7A||Ann|Kay 2:7A||Bob|Kay 4:|x|Cy");
    }

    void sheetsAreFoundThroughTheRelationships() {
        const Parts usual =
            xlsxOf({{xlsxRows({"a"})}, {""}, {"<row><c t='s'><v>0</v></c></row>"}}, "<si><t>c</t></si>");
        for (const auto& [from, to] : {std::pair("sheet1.xml", "sheet9.xml"),
                                       {"sheetId='1'", "sheetId='3'"},
                                       {"Target='worksheets", "Target='/xl/worksheets"},
                                       {"Target='worksheets", "Target='../XL/./Worksheets"},
                                       {"Target='xl", "Target='/xl"},
                                       {"xl/worksheets/", "xl\\worksheets\\"},
                                       {"xl/", ""},
                                       {"worksheet' Target='worksheets/sheet2", "chartsheet' Target='none"},
                                       {"schemas.openxmlformats.org", "purl.oclc.org/ooxml"}})
            QCOMPARE(cellsOf(with(usual, from, to)), "S1 1:a S3 1:c");
        QCOMPARE(
            cellsOf(with(with(with(usual, "id='r1'", "id='x'"), "id='r3'", "id='r1'"), "id='x'", "id='r3'")),
            "S1 1:c S3 1:a");
        Parts prefixed = usual;
        prefixed["xl/worksheets/sheet1.xml"] =
            "<x:worksheet xmlns:x='y'><x:sheetData><x:row><x:c><x:v>7</x:v></x:c></x:row></x:sheetData></x:worksheet>";
        QCOMPARE(cellsOf(prefixed), "S1 1:7 S3 1:c");
    }

    void datesCountFromTheWorkbooksOwnDay() {
        const auto timeIn = [](const Parts& parts) {
            std::istringstream file(zipOf(parts));
            return formatUtc(
                TableReader(file, {}, [](const CsvRow&) { return true; }).timeOf("44620.5").value());
        };
        const Parts usual = xlsxOf({{xlsxRows({"a"})}});
        QCOMPARE(timeIn(usual), "2022-02-28T12:00:00Z");
        for (const char* properties :
             {"<workbookPr date1904='1'/>", "<workbookPr date1904='true'/><extLst><workbookPr/></extLst>"})
            QCOMPARE(timeIn(with(usual, "<workbookPr/>", properties)), "2026-03-01T12:00:00Z");
        QCOMPARE(
            timeIn(odsOf(
                "<calculation-settings><null-date table:date-value='1904-01-01'/></calculation-settings><table>" +
                odsRow(odsCell("a")) + "</table>")),
            "2026-03-01T12:00:00Z");
    }

    void aFormulaWithoutAResultIsNoted() {
        const auto unread = [](const Parts& parts) { return read(parts).sheets.at(0).unreadFormula; };
        const std::string first = xlsxRows({"a"});
        QCOMPARE(unread(xlsxOf({{first + "<row><c><f>A1</f><v/></c></row>"}})), 2);
        QCOMPARE(unread(xlsxOf({{first + "<row><c t='e'><v>#REF!</v></c></row>"}})), 2);
        QCOMPARE(unread(xlsxOf({{first + "<row><c t='str'><f>\"\"</f><v/></c></row>"}})), 0);
        QCOMPARE(unread(odsRows(odsRow(odsCell("a") + "<table-cell table:formula='of:=A1'/>"))), 1);
        QCOMPARE(unread(odsRows(odsRow(odsCell("a") + odsCell("", "table:formula='of:=A1'")))), 0);
    }

    void whatBreaksTheFormatIsRefused() {
        const Parts sound = xlsxOf({{"<row><c r='A1' t='s'><v>0</v></c></row>"}}, "<si><t>Ann</t></si>");
        for (const Parts& broken :
             {with(sound, "<v>0", "<v>1"), with(sound, "'A1'", "'1A'"), with(sound, "</worksheet>", ""),
              with(sound, "Id='r1'", "Id='r2'"), with(sound, "xl/worksheets", "xl/lost"),
              with(sound, "xl/sharedStrings", "xl/lost"), with(sound, "Ann", "&name;"),
              with(with(sound, "Ann", "&name;"), "<sst", "<!DOCTYPE sst [<!ENTITY name 'Ann'>]><sst"),
              xlsxOf({{"", repeated("<a>", 1'000'000) + repeated("</a>", 1'000'000)}})})
            VERIFY_CONTAINS(refusal([&] { read(broken); }), "damaged");
    }

    void otherArchivesAreNoWorkbooks() {
        const Parts book = xlsxOf({{xlsxRows({"a"})}});
        for (const Parts& other :
             {Parts{{"a.txt", "Ann"}}, with(book, "workbook", "document"),
              with(book, "workbook.xml", "workbook.bin"),
              with(odsRows(odsRow(odsCell("a"))), "office:spreadsheet", "office:text")}) {
            std::istringstream file(zipOf(other));
            QVERIFY(!Workbook::read(file));
            QCOMPARE(file.tellg(), 0);
        }
    }

    void aSmallFileCannotGrowPastTheLimit() {
        const std::string often = "='4000000000'";
        const std::string longText = "<si><t>" + std::string(1'000'000, 'x') + "</t></si>";
        for (const Parts& swelling : {odsRows(odsRow(odsCell("x"), "table:number-rows-repeated" + often)),
                                      odsRows(odsRow(odsCell("x", "table:number-columns-repeated" + often))),
                                      odsRows(odsRow(odsCell("x<text:s text:c" + often + "/>"))),
                                      xlsxOf({{repeated("<row><c t='s'><v>0</v></c></row>", 200)}}, longText),
                                      xlsxOf({{xlsxRows({std::string(2'000'000, 'x')})}})})
            VERIFY_CONTAINS(refusal([&] { read(swelling); }), "can have at most");
    }

    void readingCanBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        std::istringstream file(zipOf(xlsxOf({{xlsxRows({"a"})}})));
        QVERIFY_THROWS_EXCEPTION(Cancelled, Workbook::read(file, {stop.get_token(), {}}));
    }

    void anyTableReadsTheSameInBothFormats() {
        Random random(1);
        for (int table = 0; table < 100; ++table) {
            std::ostringstream xlsx;
            std::string ods;
            QString expected;
            for (int row = 1; row < 9; ++row) {
                std::string cells;
                QStringList texts;
                xlsx << "<row>";
                for (char column = 'A'; column < 'G'; ++column) {
                    const std::string text = random.below(3) == 0 ? std::to_string(random.below(99)) : "";
                    if (!text.empty())
                        xlsx << "<c r='" << column << row << "'><v>" << text << "</v></c>";
                    cells += odsCell(text);
                    texts << asText(text);
                }
                xlsx << "</row>";
                ods += odsRow(cells);
                while (!texts.isEmpty() && texts.back().isEmpty())
                    texts.removeLast();
                expected += texts.isEmpty() ? QString() : QString(" %1:").arg(row) + texts.join('|');
            }
            QCOMPARE(cellsOf(xlsxOf({{xlsx.str()}})), "S1" + expected);
            QCOMPARE(cellsOf(odsRows(ods)), "T" + expected);
        }
    }
};

QTEST_APPLESS_MAIN(Guarded<WorkbookCellsTest>)

} // namespace workbook_cells_suite

#include "workbook_cells_test.moc"
