#include "core/exchange/exports.h"
#include "core/exchange/history_file.h"
#include "core/exchange/history_import.h"
#include "core/exchange/player_import.h"
#include "core/formats/workbook_writer.h"
#include "tests/support/store.h"
#include "tests/support/workbooks.h"

#include <QTest>

#include <sstream>

namespace workbook_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

std::string fixture(const char* name) {
    return std::string(PARLOUR_SOURCE "/tests/fixtures/") + name;
}

QString namesOf(const ClassList& list) {
    QStringList names;
    for (const PlannedRow& row : planPlayers(list, {}))
        names << asText(row.player.getName().getFullName());
    return names.join(';');
}

QString notesOf(const ClassList& list) {
    return asText(Message::join(list.notes, " ").render());
}

/// Everything that is read of a workbook; empty if it is refused.
std::string contentsOf(const std::string& bytes) {
    std::ostringstream contents;
    refusal([&] {
        std::istringstream file(bytes);
        for (const Workbook::Sheet& sheet : Workbook::read(file).value_or(Workbook()).sheets) {
            contents << sheet.name << sheet.unreadFormula;
            for (const CsvRow& row : sheet.rows) {
                contents << '\n' << row.line;
                for (const std::string& cell : row.cells)
                    contents << '|' << cell;
            }
        }
    });
    return contents.str();
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    // Both were saved by LibreOffice, with merged cells, a comment, a link, dates and formulas.
    void aSheetIsChosen_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("xlsx") << "classes.xlsx";
        QTest::newRow("ods") << "classes.ods";
    }

    void aSheetIsChosen() {
        QFETCH(QString, file);
        const std::string path = fixture(qPrintable(file));
        const ClassList first = readClassListFile(path);
        QCOMPARE(namesOf(first), ";;Zoë Núñez;Mary Ann O'Brien & <Co>;Ian McDonald");
        VERIFY_CONTAINS(first.notes.at(0).render(), "“7A & B” was read");
        VERIFY_CONTAINS(refusal([&] { first.choices.requireClearSheet(); }), "“Notes”, “7A & B”, “7C”");
        const ClassList other = readClassListFile(path, {.sheet = "7c"});
        QCOMPARE(namesOf(other), ";Sam Lee;Sam Lee;Lee Lee");
        QVERIFY(other.notes.empty() && !other.choices.isSheetInDoubt);
        VERIFY_CONTAINS(refusal([&] { readClassListFile(path, {.sheet = "8A"}); }), "called “8A”");
        QVERIFY(!looksLikeHistoryFile(path));
    }

    void hiddenSheetsAreLeftOutUnlessNamed() {
        const XlsxSheet hidden{xlsxRows({"Name", "Old Pupil Name"}), "", "state='hidden'"};
        const std::string cell =
            "<table-row><table-cell><text:p>%1</text:p></table-cell></table-row></table>";
        const QString tables =
            asText("<table table:name='S1' table:style-name='hiding'>" + cell).arg("Old Pupil Name") +
            asText("<table table:name='S2'>" + cell).arg("Ann Lee");
        for (const std::string& file :
             {zipOf(xlsxOf({hidden, {xlsxRows({"Ann Lee"})}})), zipOf(odsOf(tables.toStdString()))}) {
            const ClassList list = readClassList(file);
            QCOMPARE(namesOf(list), "Ann Lee");
            QCOMPARE(notesOf(list), "Hidden sheets were left out: “S1”.");
            QVERIFY(!list.choices.isSheetInDoubt);
            VERIFY_CONTAINS(namesOf(readClassList(file, {.sheet = "S1"})), "Old Pupil Name");
        }
        const ClassList onlyHidden = readClassList(zipOf(xlsxOf({hidden, {""}})));
        VERIFY_CONTAINS(notesOf(onlyHidden), "Only hidden sheets");
        QVERIFY(onlyHidden.choices.isSheetInDoubt);
    }

    void hiddenRowsAreLeftOutUnlessWanted() {
        std::string rows;
        for (const char* row :
             {"visible'><table-cell><text:p>Name", "filter'><table-cell><text:p>Ann Lee",
              "visible'><table-cell><text:p>Bob Ray", "collapse'><table-cell><text:p>Cy Fox"})
            rows.append("<table-row table:visibility='")
                .append(row)
                .append("</text:p></table-cell></table-row>");
        for (const std::string& file :
             {zipOf(xlsxOf({{xlsxRows({"Name", "~Ann Lee", "Bob Ray", "~Cy Fox"})}})),
              zipOf(odsOf("<table>" + rows + "</table>"))}) {
            ClassList list = readClassList(file);
            QCOMPARE(namesOf(list), ";;Bob Ray;");
            QCOMPARE(notesOf(list), "Hidden rows were left out: 2.");
            list.ticks[3] = true;
            QCOMPARE(namesOf(list), ";;Bob Ray;Cy Fox");
            list = readClassList(file, {.takesHiddenRows = true});
            QCOMPARE(namesOf(list), ";Ann Lee;Bob Ray;Cy Fox");
            QCOMPARE(notesOf(list), "");
        }
        const std::string lastYear = xlsxRows({"~Last|First", "~Fox|Cy", "First|Last", "Ann|Lee"});
        QCOMPARE(namesOf(readClassList(zipOf(xlsxOf({{lastYear}})))), ";;;Ann Lee");
    }

    void aHistorysHiddenRowsAndSheetsAreRead() {
        Store plain;
        importHistories(plain.database, {fixture("history.csv")});
        std::vector<std::string> lines;
        for (QString line : asText(plain.csv()).split("\r\n"))
            lines.push_back(line.replace(',', '|').prepend(lines.size() % 2 == 0 ? "~" : "").toStdString());
        Store store;
        const QString path = store.folder.filePath("h.xlsx");
        writeFile(path, QByteArray::fromStdString(
                            zipOf(xlsxOf({{xlsxRows({"Notes"})}, {xlsxRows(lines), "", "state='hidden'"}}))));
        importHistories(store.database, {path.toStdString()});
        QCOMPARE(store.csv(), plain.csv());
    }

    void aMergedClassIsEachPupilsButAMergedNameIsOnePupil() {
        ClassList list = readClassList(zipOf(xlsxOf(
            {{xlsxRows(
                  {"Class|First|Last|Phone", "~7A|Old|Fox", "|Ann|Lee|1", "|||2", "|Bob||3", "7B|Cy|Ray"}),
              "<mergeCells><mergeCell ref='A2:A5'/><mergeCell ref='B3:B4'/><mergeCell ref='C3:C5'/></mergeCells>"}})));
        list.findClassColumn();
        QCOMPARE(namesOf(list), ";;Ann Lee;;Bob Lee;Cy Ray");
        const std::vector<PlannedRow> plan = planPlayers(list, {});
        QCOMPARE(plan[2].player.getClassName() + plan[4].player.getClassName() +
                     plan[5].player.getClassName(),
                 "7A7A7B");
    }

    void mergedCellsMarkHeadingsAndSections() {
        const XlsxSheet sheet{
            xlsxRows({"Surname|Forename", "|Legal|Preferred", "Red table", "Lee|Ann|Annie", "Ray|Bob"}),
            "<mergeCells><mergeCell ref='A1:A2'/><mergeCell ref='B1:C1'/><mergeCell ref='A3:C3'/></mergeCells>"};
        QCOMPARE(namesOf(readClassList(zipOf(xlsxOf({sheet})))), ";;;Ann Lee;Bob Ray");
        const XlsxSheet wide{xlsxRows({"Ann Lee", "Bob Ray"}),
                             "<mergeCell ref='A1:B1'/><mergeCell ref='A2:B2'/>"};
        QCOMPARE(namesOf(readClassList(zipOf(xlsxOf({wide})))), "Ann Lee;Bob Ray");
    }

    void aSheetOfFormulasWithoutResultsIsNotTakenForEmpty() {
        const std::string file = zipOf(xlsxOf({{"<row><c><f>Z1</f></c></row>"}}));
        VERIFY_CONTAINS(refusal([&] { readClassList(file); }), "formula in row 1");
    }

    void aHistoryWithRealDatesAndNumbersReadsAsItsCsv() {
        Store plain;
        importHistories(plain.database, {fixture("history.csv")});
        for (const char* file : {"history.xlsx", "history.ods"}) {
            Store store;
            QVERIFY(looksLikeHistoryFile(fixture(file)));
            VERIFY_CONTAINS(importHistories(store.database, {fixture(file)}).at(0).summary().render(),
                            "Matches: 6 new, 0 known.");
            QCOMPARE(store.csv(), plain.csv());
        }
    }

    void anExportComesBackTheSame() {
        Store source;
        source.play("dice", "2d100", {{source.add("=1+1", "'t <Hooft> & 'Co'"), "5 100"}});
        source.play("dice", "-d6", {{source.add("007", "'=x"), "3"}});
        const QString path = source.folder.filePath("h.xlsx");
        writeFile(path, QByteArray::fromStdString(makeWorkbook("history", [&](TableWriter& table) {
                      exportHistoryTable(source.history, {}, table);
                  })));
        Store target;
        importHistories(target.database, {path.toStdString()});
        QCOMPARE(target.csv(), source.csv());
        const std::string players = makeWorkbook(
            "players", [&](TableWriter& table) { exportPlayersTable(source.players.all(), table); });
        QCOMPARE(namesOf(readClassList(players)), ";=1+1 't <Hooft> & 'Co';007 '=x");
    }

    void textThatLooksLikeMarkupComesBackTheSame() {
        const std::vector<std::string> texts{"Zo_x1337_", "_x005F_x0041_", "a\rb\x01", "a\uFFFF", "<r>x</r>"};
        std::istringstream file(makeWorkbook("cells", [&](TableWriter& table) {
            for (const std::string& text : texts)
                table.text(text);
        }));
        QCOMPARE(Workbook::read(file)->sheets.at(0).rows.at(0).cells, texts);
    }

    // A cell that went in as a number comes back in the plainest digits, and one that went in as text as it
    // was.
    void numbersAreNumbersUnlessTheyWouldBeRounded() {
        std::istringstream file(makeWorkbook("cells", [](TableWriter& table) {
            table.decimal("0.1250").decimal("1.5e-3").decimal("-000000000000015").text("0.1250").raw("007");
            table.decimal("0000000000000016")
                .decimal("1e-778")
                .decimal("Yellow")
                .decimal("")
                .number(7)
                .endRow();
        }));
        QCOMPARE(Workbook::read(file)->sheets.at(0).rows.at(0).cells,
                 std::vector<std::string>({"0.125", "0.0015", "-15", "0.1250", "007", "0000000000000016",
                                           "1e-778", "Yellow", "", "7"}));
    }

    void whatCouldNotBeImportedAgainIsRefused() {
        const auto fill = [](TableWriter& table) {
            for (int row = 0; row < 3600; ++row)
                table.text(std::string(30'000, 'x')).endRow();
        };
        VERIFY_CONTAINS(refusal([&] { makeWorkbook("big", fill); }), "Export it as CSV");
        QByteArray swollen = readFile(asText(fixture("classes.xlsx")));
        constexpr int unpackedSizeField = 24; // of an entry in a zip archive's directory
        swollen[swollen.indexOf("PK\x01\x02") + unpackedSizeField + 3] = 0x10;
        VERIFY_CONTAINS(refusal([&] { readClassList(swollen.toStdString()); }), "100 MB unpacked");
    }

    void damageAnywhereIsRefusedOrHarmless() {
        // Without compression every flipped bit of a name is still a name, and only the checksum can tell.
        const Parts small = xlsxOf({{"<row><c t='s'><v>0</v></c></row>"}, {xlsxRows({"Bob|Ray"})}},
                                   "<si><t>Ann Lee</t></si>");
        for (const auto& [sound, step] :
             {std::pair(readFile(asText(fixture("classes.xlsx"))).toStdString(), 61U),
              {readFile(asText(fixture("classes.ods"))).toStdString(), 61U},
              {zipOf(small, false), 3U}}) {
            const std::string right = contentsOf(sound);
            QVERIFY(!right.empty());
            int refused = 0;
            for (std::size_t bit = 0; bit < 8 * sound.size(); bit += step) {
                std::string bytes = sound;
                bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << bit % 8));
                const std::string found = contentsOf(bytes);
                refused += found.empty();
                QVERIFY2(found.empty() || found == right, qPrintable(QString::number(bit)));
            }
            QVERIFY(refused > 0);
        }
    }
};

QTEST_APPLESS_MAIN(Guarded<WorkbookTest>)

} // namespace workbook_suite

#include "workbook_test.moc"
