#include "core/exchange/exports.h"
#include "core/exchange/history_file.h"
#include "core/exchange/history_import.h"
#include "core/exchange/player_import.h"
#include "core/exchange/workbook_writer.h"
#include "tests/support/store.h"

#include <QTest>

#include <sstream>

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
        for (const char* name : {"classes.xlsx", "classes.ods"}) {
            const std::string sound = readFile(asText(fixture(name))).toStdString();
            int refused = 0;
            for (std::size_t at = 0; at < sound.size(); at += 97) {
                std::string bytes = sound;
                bytes[at] = static_cast<char>(~bytes[at]);
                refused += !refusal([&] { readClassList(bytes); }).empty();
            }
            QVERIFY(refused > 0);
        }
    }
};

QTEST_APPLESS_MAIN(WorkbookTest)
#include "workbook_test.moc"
