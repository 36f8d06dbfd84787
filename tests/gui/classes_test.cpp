#include "core/storage/backups.h"
#include "core/storage/class_store.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace classes_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Two classes, each with a Sam Lee who has rolled.
struct School : TestWindow {
    School() : TestWindow(false) {
        const std::vector all{add("Sam", "Lee"), add("Zoë", "Núñez"), add("Sam", "Lee")};
        ClassStore(database).move(idsOf({all[0], all[1]}), "7A");
        ClassStore(database).move(idsOf({all[2]}), "7B");
        for (const Player& each : all)
            play("dice", "2d6", {{each, "3 4"}});
        open();
    }
};

void typeClass(const QString& field, const QString& name) {
    QTest::keyClicks(find<QComboBox>(field)->lineEdit(), name);
}

} // namespace

class ClassesTest : public QObject {
    Q_OBJECT

private slots:
    void eachPlaceIsNarrowedAndRemembersIt() {
        School school;
        openTab("Dice");
        VERIFY_SHOWS("7: seen 3");
        choose("Class", "7B");
        choose("Players from class", "7B");
        openTab("Players");
        choose("Class", "7A");
        openTab("History");
        choose("Class", "7A");
        school.open();
        VERIFY_SHOWS("2 rolls");
        press("Class view…");
        VERIFY_SHOWS("Whole class | 4 |");
        choose("Class", "7B");
        VERIFY_SHOWS("Whole class | 2 |");
        VERIFY_SHOWS("7B · Matches of any date");
        press("Close");
        VERIFY_SHOWS("1 roll");
        openTab("Dice");
        VERIFY_SHOWS("7B’s games");
        VERIFY_SHOWS("7: seen 1");
        QCOMPARE(find<QComboBox>("Player")->findText("Zoë Núñez"), -1);
        choose("Player", "Sam Lee (7B)");
        press("Roll");
        VERIFY_SHOWS("Total: ");
        QCOMPARE(school.finished({.players = idsOf(ClassStore(school.database).pupils("7B"))}).size(), 2U);
        openTab("Players");
        QCOMPARE(find<QTableView>("Players")->model()->rowCount(), 2);
        fill("Search", "nunez ZO");
        QCOMPARE(find<QTableView>("Players")->model()->rowCount(), 1);
        QCOMPARE(find<QLineEdit>("First name")->text(), "Zoë");
    }

    void manyAreMovedMergedAndDeleted() {
        const School school;
        openTab("Players");
        clickRow("Players", 0);
        clickRow("Players", 1, Qt::ControlModifier);
        press("Merge…");
        choose("Name to keep", "Sam Lee (7B)");
        press("Merge");
        QTRY_COMPARE(school.players.all().size(), 2U);
        VERIFY_SHOWS("Sam Lee |  | 7B\nZoë");
        clickRow("Players", 0);
        key(Qt::Key_A, Qt::ControlModifier);
        press("Move to a class…");
        typeClass("Class", "8");
        press("OK");
        VERIFY_SHOWS("Sam Lee |  | 8\nZoë Núñez |  | 8");
        clickRow("Players", 0);
        clickRow("Players", 1, Qt::ShiftModifier);
        press("Delete these…");
        press("Delete");
        VERIFY_SHOWS("Nobody is here yet.");
        QCOMPARE(school.finished().size(), 3U);
    }

    void aClassIsRemovedFromTheBackupsToo() {
        const School school;
        const Backups backups(school.database.path());
        QTRY_VERIFY(!backups.list().empty());
        QVERIFY(QDir(school.folder.path()).mkdir("logs"));
        writeFile(school.folder.filePath("logs/parlour.1.log"),
                  "Zoë Núñez - 7A.parlour: It is only half written");
        openTab("Players");
        choose("Class", "7A");
        press("Remove this class…");
        press("Erase their results too");
        press("Erase the same from the automatic backups, for good");
        press("Remove the class");
        VERIFY_SHOWS("Sam Lee |  | 7B");
        QCOMPARE(school.players.all().size(), 1U);
        QCOMPARE(school.finished().size(), 1U);
        QVERIFY(!readFile(asText(backups.list().at(0))).contains("Núñez"));
        QCOMPARE(readFile(school.folder.filePath("logs/parlour.1.log")), "");
    }

    void aMatchOfNamesIsCorrectedInAListsPreview() {
        School school;
        QApplication::clipboard()->setText("First name,Last name\nZoe,Nunez\nSam,Lee\nAnn,Bell");
        menu("Paste a class list");
        VERIFY_SHOWS("Players: 2 new, 1 known.");
        typeClass("Into the class", "8A");
        VERIFY_SHOWS("Zoe | Nunez |  | Will be added to 8A. Or is this Zoë Núñez (7A)?");
        clickRow("Preview", 1);
        press("Take the suggestion");
        VERIFY_SHOWS("Zoë | Núñez |  | Already known, and will be in 8A");
        clickRow("Preview", 2);
        choose("Who is this?", "Sam Lee (7B)");
        VERIFY_SHOWS("Players: 1 new, 2 known.");
        press("Import");
        QTRY_COMPARE(ClassStore(school.database).names(), (std::vector<std::string>{"7A", "8A"}));
        QCOMPARE(ClassStore(school.database).pupils("8A").size(), 3U);
    }

    void aMatchOfNamesIsCorrectedInAHistorysPreview() {
        const School school;
        Store home;
        home.play("dice", "d6", {{home.add("Sam", "Lee"), "1"}});
        home.play("dice", "d6", {{home.add("Zoe"), "2"}});
        writeFile(home.folder.filePath("h.csv"), QByteArray::fromStdString(home.csv()));
        menu("Import histories…");
        answerFileDialog(home.folder.filePath("h.csv"));
        VERIFY_SHOWS("Sam Lee: will be added");
        choose("Match names within", "7A");
        VERIFY_SHOWS("Sam Lee: matched to the only player of that name");
        VERIFY_SHOWS("Zoe: will be added. Or is this Zoë Núñez (7A)?");
        press("Take the suggestion");
        VERIFY_SHOWS("Zoe: is Zoë Núñez (7A), as you said");
        press("Import");
        QTRY_COMPARE(school.finished().size(), 5U);
        QCOMPARE(school.players.all().size(), 3U);
    }
};

QTEST_MAIN(Guarded<ClassesTest>)

} // namespace classes_suite

#include "classes_test.moc"
