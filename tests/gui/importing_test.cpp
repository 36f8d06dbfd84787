#include "core/formats/workbook.h"
#include "tests/support/program.h"
#include "tests/support/test_window.h"
#include "tests/support/workbooks.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>

#include <sstream>

namespace importing_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

const QString history = PARLOUR_SOURCE "/tests/fixtures/history.csv";

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void aClassListIsPreviewedAndItsColumnsCanBeChanged() {
        TestWindow parlour(false);
        parlour.add("Ian", "McDonald");
        parlour.open();
        writeFile(parlour.folder.filePath("class.csv"), "Núñez,Zoë\nMcDonald,Ian\nTotal,\n");
        menu("Import a class list…");
        answerFileDialog(parlour.folder.filePath("class.csv"));
        VERIFY_SHOWS("1 | Núñez | Zoë |  | Will be added");
        VERIFY_SHOWS("There is no heading");
        choose("Column 1", "Last name");
        choose("Column 2", "First name");
        VERIFY_SHOWS(
            "1 | Zoë | Núñez |  | Will be added\n2 | Ian | McDonald |  | Already known\n3 | Total |  |  | Skipped.");
        QCOMPARE(parlour.players.all().size(), 1U);
        press("Import");
        VERIFY_SHOWS("Players: 1 new, 1 known. Rows skipped: 1.");
        QCOMPARE(parlour.players.all().back().getName(), Name("Zoë", "Núñez"));
    }

    void aListCanBePastedEvenIntoTheNameField() {
        const TestWindow parlour;
        QApplication::clipboard()->setText("Ann Lee\nBob Ray\n");
        for (const char* tab : {"Card Drop", "Players"}) {
            openTab(tab);
            key(Qt::Key_V, Qt::ControlModifier);
            VERIFY_SHOWS("Players: 2 new");
            press("Cancel");
        }
        QCOMPARE(parlour.players.all().size(), 2U);
    }

    void aDroppedWorkbookOffersItsSheetsTicksAndMerging() {
        const TestWindow parlour;
        drop(parlour.widget(), {PARLOUR_SOURCE "/tests/fixtures/classes.ods"});
        VERIFY_SHOWS("3 | Zoë | Núñez |  | Will be added");
        choose("Sheet", "7C");
        VERIFY_SHOWS("In the list more than once: Sam Lee.");
        press("Merge repeats");
        VERIFY_SHOWS("3 | Sam | Lee |  | Skipped. It repeats line 2.");
        auto* table = find<QTableView>("Preview");
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 0));
        key(Qt::Key_Space);
        VERIFY_SHOWS("1 | First Name | Last Name |  | Will be added");
        table->setCurrentIndex(table->model()->index(3, 0));
        key(Qt::Key_Space);
        VERIFY_SHOWS("4 | Lee | Lee |  | Skipped. It is not ticked.");
        press("Import");
        QTRY_COMPARE(parlour.players.all().size(), 4U);
        QCOMPARE(parlour.players.all().back().getName(), Name("Sam", "Lee"));
    }

    void whatAWorkbookHidesCanBeChosen() {
        const TestWindow parlour;
        const QString path = parlour.folder.filePath("class.xlsm");
        writeFile(path, QByteArray::fromStdString(
                            zipOf(xlsxOf({{xlsxRows({"Name", "Cy Fox"}), "", "state='hidden'"},
                                          {xlsxRows({"Name|Sippe", "Ann|Lee", "~Bob|Ray"})}}))));
        drop(parlour.widget(), {path});
        VERIFY_SHOWS("Hidden sheets were left out: “S1”.");
        choose("Sheet", "S1");
        VERIFY_SHOWS("2 | Cy | Fox |  | Will be added");
        QVERIFY(!lookFor("Include hidden rows", QAbstractButton::staticMetaObject));
        choose("Sheet", "S2");
        VERIFY_SHOWS("3 | Bob | Ray |  | Skipped. It is hidden.");
        VERIFY_SHOWS("Hidden rows were left out: 1.\nThe pupils have only one name each");
        press("Include hidden rows");
        choose("Column 1", "First name");
        choose("Column 2", "Last name");
        VERIFY_SHOWS("3 | Bob | Ray |  | Will be added");
        QVERIFY(!screenText().contains("left out") && !screenText().contains("only one name"));
        press("Import");
        QTRY_COMPARE(parlour.players.all().back().getName(), Name("Bob", "Ray"));
    }

    void accentsComeFirstBesideTheEncodings() {
        const TestWindow parlour;
        const QString path = parlour.folder.filePath("class.csv");
        writeFile(path, "First;Last\nIvo;Marsh\n\xC8\xE2\xE0\xED;\xCB\xE8\n");
        drop(parlour.widget(), {path});
        VERIFY_SHOWS("cannot be told for sure");
        choose("Encoding", "Unicode (UTF-8)");
        VERIFY_SHOWS("not in the encoding UTF-8");
        QVERIFY(!find<QAbstractButton>("Import")->isEnabled());
        choose("Encoding", "Cyrillic (windows-1251)");
        VERIFY_SHOWS("Preview\n3 | Иван | Ли |  | Will be added\n");
        press("Import");
        QTRY_COMPARE(parlour.players.all().back().getName(), Name("Иван", "Ли"));
    }

    void aHistorysSheetAndEncodingCanBeChosen() {
        const TestWindow parlour;
        const QString path = parlour.folder.filePath("h.csv");
        writeFile(path, readFile(history)
                            .replace("Zoë", "\xC8\xE2\xE0\xED")
                            .replace("Núñez", "")
                            .replace("\xEF\xBB\xBF", ""));
        drop(parlour.widget(), {path});
        VERIFY_SHOWS("cannot be told for sure");
        choose("Encoding", "Cyrillic (windows-1251)");
        VERIFY_SHOWS("Иван: will be added");
        press("Cancel");
        drop(parlour.widget(), {PARLOUR_SOURCE "/tests/fixtures/history.xlsx"});
        VERIFY_SHOWS("Matches: 6 new");
        choose("Sheet of history.xlsx", "Notes");
        VERIFY_SHOWS("not a history file");
        choose("Sheet of history.xlsx", "Matches");
        VERIFY_SHOWS("Matches: 6 new");
        press("Import");
        QTRY_COMPARE(parlour.finished().size(), 6U);
    }

    void everyTableIsSavedAsAWorkbook() {
        TestWindow parlour;
        auto rows = [&, count = 0]() mutable {
            std::istringstream file(parlour.savedAs(QString("%1.xlsx").arg(++count)).toStdString());
            return Workbook::read(file).value().sheets.at(0).rows;
        };
        openTab("Dice");
        fill("Dice", "d8");
        key(Qt::Key_Return);
        VERIFY_SHOWS("Mean 4.50");
        menu("Copy table");
        QTRY_VERIFY(QApplication::clipboard()->text().contains("\t1 in 8\t12.5%\n"));
        menu("Save table as workbook…");
        QCOMPARE(rows().at(8).cells.back(), "0.125");
        menu("Export history as workbook…");
        QCOMPARE(rows().at(1).cells.at(9), "d8");
        openTab("Players");
        menu("Export as workbook…");
        QCOMPARE(rows().at(2).cells.at(0), "Player Two");
        openTab("History");
        press("Class view…");
        VERIFY_SHOWS("Whole class | 1");
        press("Export as workbook…");
        QCOMPARE(rows().at(1).cells.back(), "4.5");
    }

    void historiesAreMergedPooledAndExported() {
        TestWindow parlour(false);
        parlour.add("Bob", "Smith");
        parlour.open();
        writeFile(parlour.folder.filePath("bad.csv"), readFile(history).replace(",-10,", ",99,"));
        drop(parlour.widget(), {parlour.folder.filePath("bad.csv"), history});
        VERIFY_SHOWS("bad.csv – Line 4: The score");
        VERIFY_SHOWS("Bob Smith: matched to the only player of that name\n      Zoë Núñez: will be added");
        QVERIFY(parlour.finished().empty());
        press("Import");
        VERIFY_SHOWS("Tabs");
        VERIFY_SHOWS("Matches: 6 new, 0 known.");
        QEvent activation(QEvent::WindowActivate);
        QApplication::sendEvent(parlour.widget(), &activation);
        VERIFY_CONTAINS(screenText(), "Matches: 6 new, 0 known.");
        choose("What to count", "Single drops");
        VERIFY_SHOWS("Yellow: seen 3, exact 50%");

        openTab("History");
        choose("Game", "Card Drop");
        press("Class view…");
        VERIFY_SHOWS(
            "Exact value |  | 50% | 50%\nWhole class | 6 | 50% | 50%\nBob Smith | 3 | 66.7% | 33.3%");
        find<QListWidget>("Pupils")->setFocus();
        key(Qt::Key_Space);
        VERIFY_SHOWS("Whole class | 3 | 33.3% | 66.7%\nZoë Núñez");
        press("Export as CSV…");
        VERIFY_CONTAINS(parlour.savedAs("class.csv"), "Zoë,Núñez,Yellow,3,0.333333,0.333333,0.500000");
        press("Save as PDF…");
        QVERIFY(parlour.savedAs("class.pdf").startsWith("%PDF"));
    }

    void aCommandsChangesShowOnActivation() {
        const TestWindow parlour;
        press("Start game");
        openTab("History");
        QDialog elsewhere;
        elsewhere.show();
        QVERIFY(QTest::qWaitForWindowActive(&elsewhere));
        QCOMPARE(run({"import", "history", history, "--data-dir", parlour.folder.path()}).output,
                 "Matches: 6 new, 0 known.\n");
        elsewhere.hide();
        parlour.widget()->activateWindow();
        VERIFY_SHOWS("2 matches, 1 roll, 3 throws");
        QVERIFY(parlour.matches.unfinished("card-drop"));
    }
};

QTEST_MAIN(Guarded<ImportingTest>)

} // namespace importing_suite

#include "importing_test.moc"
