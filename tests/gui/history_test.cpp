#include "tests/support/test_window.h"

#include <QAccessible>
#include <QDateEdit>
#include <QHeaderView>
#include <QTableView>

namespace history_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

void openOnThreeMatches(TestWindow& parlour) {
    const Player bob = parlour.add("Bob");
    const Player ann = parlour.add("Ann");
    parlour.play("card-drop", "2", {{bob, "yellow yellow"}, {ann, "red yellow"}});
    parlour.clock += 5 * 86'400L;
    parlour.play("fruit-dice", "", {{ann, "5 5 5 1 1 1 6 6 6 6"}});
    parlour.play("rock-paper-scissors", "random", {{bob, "paper scissors"}});
    parlour.open();
    openTab("History");
}

/// Lists a lone roll of Bob's, Ann's two throws, her three rolls, and a game between those.
void openOnSittings(TestWindow& parlour) {
    const Player ann = parlour.add("Ann");
    parlour.play("dice", "d6", {{ann, "6"}});
    parlour.play("fruit-dice", "", {{ann, "5 5 5 1 1 1 6 6 6 6"}});
    parlour.play("dice", "d6", {{ann, "1"}});
    parlour.play("dice", "d6", {{ann, "2"}});
    parlour.play("rock-paper-scissors", "random", {{ann, "paper scissors"}});
    parlour.play("rock-paper-scissors", "random", {{ann, "paper rock"}});
    parlour.play("dice", "d6", {{parlour.add("Bob"), "4"}});
    parlour.open();
    openTab("History");
}

QString gamesListed() {
    const QAbstractItemModel* model = find<QTableView>("Matches")->model();
    QString initials;
    for (int row = 0; row < model->rowCount(); ++row)
        initials += model->index(row, 1).data().toString().left(1);
    return initials;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyHistorySaysWhatToDo() {
        const TestWindow parlour;
        openTab("History");
        VERIFY_SHOWS("No matches yet. Finish a game");
        openTab("Dice");
        press("Roll");
        openTab("History");
        QTRY_COMPARE(gamesListed(), "D");
    }

    void matchesAreListedReplayedSortedAndTotalled() {
        TestWindow parlour(false);
        openOnThreeMatches(parlour);
        QTRY_COMPARE(gamesListed(), "RFC");
        VERIFY_SHOWS("Computer picks: scissors\nUser picks: paper\nYou lose!");
        key(Qt::Key_Down);
        VERIFY_SHOWS("Ann: You rolled 5: you win 10 points and an apple");
        VERIFY_SHOWS("Ann | 2 | 0 | 1 | 0 | 25 points | 3");
        const QHeaderView* header = find<QTableView>("Matches")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(4) + 20, 5});
        QTRY_COMPARE(gamesListed(), "RCF");
    }

    void filtersNarrowTheListAndTheExport() {
        TestWindow parlour(false);
        openOnThreeMatches(parlour);
        choose("Player", "Bob");
        QTRY_COMPARE(gamesListed(), "RC");
        choose("Outcome", "Loss");
        QTRY_COMPARE(gamesListed(), "R");
        menu("Export as text…");
        QCOMPARE(parlour.savedAs("h.txt"), "=== GAME HISTORY ===\nLOSS: Player-paper computer-scissors\n");
        choose("Game", "Dice");
        VERIFY_SHOWS("No match fits these filters.");

        parlour.open();
        choose("Dates", "Between two dates");
        find<QDateEdit>("From")->setDate({2026, 2, 27});
        find<QDateEdit>("To")->setDate({2026, 3, 3});
        QTRY_COMPARE(gamesListed(), "C");
        menu("Export as CSV…");
        QCOMPARE(parlour.savedAs("h.csv").toStdString(), "\xEF\xBB\xBF" + parlour.csv({.game = "card-drop"}));
    }

    void aDateIsTakenAsItIsTyped_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        for (const char* typed : {"04/03/2026", "4/3/26", "4.3.2026", "04032026", "2026-03-04"})
            QTest::newRow(typed) << "en_GB" << typed;
        QTest::newRow("American") << "en_US"
                                  << "3/4/2026";
        QTest::newRow("German") << "de_DE"
                                << "04.03.2026";
    }

    void aDateIsTakenAsItIsTyped() {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        TestWindow parlour(false);
        QLocale::setDefault(QLocale(locale));
        openOnThreeMatches(parlour);
        choose("Dates", "Between two dates");
        auto* from = find<QDateEdit>("From");
        for (const QString& text : {typed, QString("31/31/2026")}) {
            from->setFocus();
            key(Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(from, text);
            QCOMPARE(from->text(), text);
            key(Qt::Key_Tab);
            QCOMPARE(from->date(), QDate(2026, 3, 4));
            QCOMPARE(from->text(), QLocale().toString(from->date(), from->displayFormat()));
        }
        QTRY_COMPARE(gamesListed(), "RF");
        from->setFocus();
        from->setSelectedSection(QDateEdit::DaySection);
        QTest::keyClicks(from, "1\r");
        QCOMPARE(from->date(), QDate(2026, 3, 1));
    }

    void theClassViewPoolsEverySpellingAndNamesItsFilter() {
        TestWindow parlour(false);
        parlour.play("dice", "d100", {{parlour.add("Ann"), "10"}});
        parlour.play("dice", "1d%", {{parlour.add("Bob"), "20"}});
        parlour.open();
        openTab("History");
        choose("Dates", "Between two dates");
        find<QDateEdit>("From")->setDate({2026, 2, 27});
        find<QDateEdit>("To")->setDate({2026, 3, 3});
        press("Class view…");
        VERIFY_SHOWS("Whole class | 2 | 15.00");
        VERIFY_SHOWS("Matches from " + QLocale().toString(QDate(2026, 2, 27)) + " to " +
                     QLocale().toString(QDate(2026, 3, 3)));
    }

    void aSittingIsOneRowWhichOpensByKeys() {
        TestWindow parlour(false);
        openOnSittings(parlour);
        QTRY_COMPARE(gamesListed(), "DRDF");
        VERIFY_SHOWS("1 match, 4 rolls, 2 throws");
        VERIFY_SHOWS("Rock Paper Scissors | Ann · 2 throws | 1 won, 1 lost, 0 tied | 0 to 1");
        VERIFY_SHOWS("Ann | 6 | 1 | 1 | 0 | 25 points");
        const auto spoken = [] {
            QAccessibleInterface* table = QAccessible::queryAccessibleInterface(find<QTableView>("Matches"));
            return table->tableInterface()->cellAt(2, 0)->text(QAccessible::Name);
        };
        key(Qt::Key_Down);
        key(Qt::Key_Down);
        VERIFY_SHOWS("Ann · 3 rolls\nTotal: 1 to 6\nMean: 3.00\n\n2\n1\n6");
        VERIFY_CONTAINS(spoken(), "3 rolls, collapsed");
        key(Qt::Key_Right);
        QCOMPARE(gamesListed(), "DRDDDDF");
        VERIFY_CONTAINS(spoken(), "3 rolls, expanded");
        key(Qt::Key_Down);
        VERIFY_SHOWS("Ann rolled d6: 2");
        key(Qt::Key_Left);
        QCOMPARE(gamesListed(), "DRDF");
        key(Qt::Key_Return);
        QCOMPARE(gamesListed(), "DRDDDDF");
        key(Qt::Key_Return);
        QCOMPARE(gamesListed(), "DRDF");
        choose("Sort by", "Score");
        QTRY_COMPARE(gamesListed(), "FDDR");
        VERIFY_SHOWS("Ann · 3 rolls |  | 1 to 6\n" +
                     find<QTableView>("Matches")->model()->index(2, 0).data().toString() + " | Dice | Bob");
    }

    void aSittingOpensByItsMarkerOrADoubleClick() {
        TestWindow parlour(false);
        openOnSittings(parlour);
        QTRY_COMPARE(gamesListed(), "DRDF");
        const QTableView* table = find<QTableView>("Matches");
        const QPoint marker(8, table->rowViewportPosition(1) + 8);
        clickRow("Matches", 1);
        QCOMPARE(gamesListed(), "DRDF");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, marker);
        QCOMPARE(gamesListed(), "DRRRDF");
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, marker + QPoint(200, 0));
        QCOMPARE(gamesListed(), "DRDF");
    }

    void deletingASittingDeletesEachOfItsMatchesOnce() {
        TestWindow parlour(false);
        openOnSittings(parlour);
        QTRY_COMPARE(gamesListed(), "DRDF");
        clickRow("Matches", 2);
        key(Qt::Key_Right);
        clickRow("Matches", 4, Qt::ControlModifier);
        clickRow("Matches", 1, Qt::ControlModifier);
        key(Qt::Key_Delete);
        VERIFY_SHOWS("Delete 5 matches from the history?");
        press("Delete");
        VERIFY_SHOWS("1 match, 1 roll\n");
        QCOMPARE(parlour.finished().size(), 2U);
    }

    void deletingAsksFirst() {
        TestWindow parlour(false);
        openOnThreeMatches(parlour);
        QTRY_COMPARE(gamesListed(), "RFC");
        key(Qt::Key_Down, Qt::ShiftModifier);
        key(Qt::Key_Delete);
        VERIFY_SHOWS("Delete 2 matches from the history?");
        press("Cancel");
        QCOMPARE(parlour.finished().size(), 3U);
        press("Delete matches…");
        press("Delete");
        VERIFY_SHOWS("1 match\n");
        QCOMPARE(parlour.finished().size(), 1U);
    }
};

QTEST_MAIN(Guarded<HistoryTest>)

} // namespace history_suite

#include "history_test.moc"
