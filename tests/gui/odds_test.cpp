#include "gui/charts/chart.h"
#include "gui/common/translation.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPainter>
#include <QSpinBox>
#include <QTextLayout>

namespace odds_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// How far up the chart the highest line of the exact odds is, as a share of its height.
double heightOfExactOdds() {
    QImage picture(600, 600, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    firstShowing<Chart>()->figure().paint(painter, picture.rect(),
                                          {Qt::white, Qt::black, Qt::white, Qt::gray, Qt::gray, Qt::white});
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0, run = 0; x < picture.width(); ++x) {
            run = picture.pixelColor(x, y) == Qt::black ? run + 1 : 0;
            if (run > 30) // longer than any stroke of a letter
                return 1 - y / 600.0;
        }
    }
    return 0;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void aSeatsGamesComeBackAfterASimulationButNotFromBehindAFold() {
        const TestWindow parlour;
        openTab("Dice");
        choose("Seen in", "Player One’s games");
        press("+10");
        QCOMPARE(find<QComboBox>("Seen in")->currentText(), "Simulation");
        press("Roll");
        QCOMPARE(find<QComboBox>("Seen in")->currentText(), "Player One’s games");
        choose("Seen in", "Real dice (typed in)");
        press("Less");
        press("More");
        QCOMPARE(find<QComboBox>("Seen in")->currentText(), "Everyone’s games");
    }

    void onlyABarOfManyTriesFlattensTheExactOdds() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        for (const int sevens : {1, 3, 20}) {
            while (std::ssize(parlour.finished()) < sevens)
                parlour.play("dice", "2d6", {{ann, "3 4"}});
            parlour.open();
            openTab("Dice");
            VERIFY_SHOWS(QString("7: seen %1,").arg(sevens));
            QVERIFY2(sevens < 20 ? heightOfExactOdds() > 0.5 : heightOfExactOdds() < 0.3,
                     qPrintable(QString::number(heightOfExactOdds())));
        }
    }

    void chancesFollowEveryMove() {
        const TestWindow parlour;
        fill("How many times should each player drop the card?", "2");
        VERIFY_SHOWS("Chance of winning from here: Player One 31.3%, Tie 37.5%, Player Two 31.3%");
        press("Start game");
        press("Drop card");
        const bool yellow = parlour.matches.unfinished("card-drop")->seats[0].score == 1;
        VERIFY_SHOWS(yellow ? "Player One 50%, Tie 37.5%, Player Two 12.5%"
                            : "Player One 12.5%, Tie 37.5%, Player Two 50%");
        press("Drop all");
        press("Drop all");
        VERIFY_SHOWS("1 game in ");
        QVERIFY(!screenText().contains("from here"));
        VERIFY_SHOWS("Too few to tell.");
    }

    void gamesAreCountedForEveryoneOrOnePlayer() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        parlour.play("dice", "2d6", {{ann, "1 1"}});
        parlour.play("dice", "d6", {{ann, "1"}});
        parlour.play("dice", "2d6", {{parlour.add("Bob"), "1 1"}});
        parlour.open();
        openTab("Dice");
        openTab("Table");
        VERIFY_SHOWS("2 | 2 | 2/2 | 100% | 1/36 | 2.8%");
        choose("Seen in", "Ann’s games");
        VERIFY_SHOWS("2 | 1 | 1/1 | 100%");
        choose("What to count", "Faces of a d6");
        VERIFY_SHOWS("1 | 3 | 3/3 | 100% | 1/6 | 16.7%");
        press("Roll");
        press("Roll");
        VERIFY_SHOWS("/7 | ");
    }

    void simulationsAddUpAndNeverEnterTheHistory() {
        const TestWindow parlour;
        openTab("Dice");
        openTab("Trend");
        for (const char* step : {"+1", "+10", "+100", "+10,000", "+1 million"})
            press(step);
        VERIFY_SHOWS("times in 1,010,111.");
        VERIFY_SHOWS("Fair dice are at least this uneven in ");
        fill("Simulate", "1,000,000,000,000");
        press("Reset");
        press("Run");
        QTRY_VERIFY(lookFor("Cancel", QAbstractButton::staticMetaObject));
        press("Cancel");
        QTRY_VERIFY(!lookFor("Cancel", QAbstractButton::staticMetaObject));
        fill("Simulate", "5");
        key(Qt::Key_Return);
        VERIFY_SHOWS("times in 5.");
        QVERIFY(parlour.finished().empty());
    }

    void aChosenTotalHasItsChancesAndItsGrid() {
        const TestWindow parlour;
        openTab("Dice");
        VERIFY_SHOWS(
            "Exactly 7: 16.7% · at least: 58.3% · at most: 58.3%\nMean 7.00 · standard deviation 2.42");
        openTab("Grid");
        choose("Chance of", "at least");
        find<QSpinBox>("Chosen result")->setFocus();
        key(Qt::Key_Up);
        VERIFY_SHOWS("15 of the 36 outcomes give 8 or more.");
    }

    void realDiceGetAVerdict() {
        const TestWindow parlour;
        openTab("Dice");
        press("d6");
        VERIFY_SHOWS("Mean 3.50");
        choose("Seen in", "Real dice (typed in)");
        fill("Tallies", "16 18");
        VERIFY_SHOWS("Counts needed: 6");
        fill("Tallies", "16 18 16 14 12 24");
        VERIFY_SHOWS("This looks like a fair die.\nA fair die is at least this uneven in 40 of 100 tries.");
    }

    void typedTalliesOutliveTheWindowAndTheSpelling() {
        TestWindow parlour;
        openTab("Dice");
        press("d6");
        choose("Seen in", "Real dice (typed in)");
        fill("Tallies", "16 18 16 14 12 24");
        parlour.open();
        fill("Dice", "1d6");
        choose("Seen in", "Real dice (typed in)");
        VERIFY_SHOWS("16 18 16 14 12 24");
        VERIFY_SHOWS("A fair die is at least this uneven in 40 of 100 tries.");
    }

    void aLoadedDieIsNeverCalledFair() {
        const TestWindow parlour;
        openTab("Dice");
        fill("Dice", "d{1,2,3,4,5,6,6}");
        VERIFY_SHOWS("Mean 3.86");
        press("+10,000");
        VERIFY_SHOWS("This die is loaded, and these rolls fit its odds.");
        QVERIFY(!screenText().contains("fair"));
    }

    void aMistakeOnTheTableHasNoOdds() {
        const TestWindow parlour;
        fill("How many times should each player drop the card?", "26");
        QVERIFY(!screenText().contains("Yellows in"));
        openTab("Dice");
        for (const QString dice : {"2d6", "d8", "2d6"}) {
            fill("Dice", dice + " 7");
            VERIFY_SHOWS("once the mistake on the table is put right");
            key(Qt::Key_F9);
            key(Qt::Key_F9);
            QVERIFY(!screenText().contains("Totals of") && !screenText().contains("Ready to roll"));
            key(Qt::Key_Backspace);
            VERIFY_SHOWS("Totals of " + dice);
        }
    }

    void aRealRollReachesTheChartAfterASimulation() {
        const TestWindow parlour;
        openTab("Dice");
        openTab("Table");
        choose("Seen in", "Player One’s games");
        press("+10");
        VERIFY_SHOWS("/10 | ");
        press("Roll");
        VERIFY_SHOWS("| 1 | 1/1 | 100%");
        VERIFY_SHOWS("Player One’s games");
        press("+10");
        VERIFY_SHOWS("/20 | ");
    }

    void aRightToLeftNameLeavesItsFigureWhole() {
        TestWindow parlour(false);
        parlour.add("مريم");
        parlour.add("Ann");
        parlour.open();
        const QString name = toText(Name("مريم", "").display());
        VERIFY_SHOWS(name + " 41.2%");
        QTextLayout layout(name + ": 41.2%");
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        for (auto at = static_cast<int>(name.size()); at + 1 < layout.text().size(); ++at)
            QVERIFY(line.cursorToX(at + 1) > line.cursorToX(at));
    }

    void diceThatAreTooBigAreStillRolledAndSimulated() {
        const TestWindow parlour;
        openTab("Dice");
        fill("Dice", "1000d1000");
        VERIFY_SHOWS("past the limit");
        press("Roll");
        QCOMPARE(parlour.finished().at(0).moveCount(), 1000U);
        press("+100");
        openTab("Table");
        VERIFY_SHOWS("1/100 | 1%");
    }

    void chartsAndTablesAreSaved() {
        TestWindow parlour;
        openTab("Dice");
        fill("Dice", "1000d6");
        VERIFY_SHOWS("Mean 3,500.00");
        menu("Copy chart");
        QCOMPARE(QApplication::clipboard()->image().width(), 1600);
        menu("Save chart as PNG…");
        QVERIFY(!QImage::fromData(parlour.savedAs("chart.png")).allGray());
        menu("Save table as CSV…");
        QCOMPARE(parlour.savedAs("table.csv").count('\n'), 5002);
        menu("Save report as PDF…");
        VERIFY_CONTAINS(QString::fromLatin1(parlour.savedAs("report.pdf")), "/Count 1\n");
        menu("Export catalogue report as PDF…");
        QVERIFY(parlour.savedAs("catalogue.pdf").startsWith("%PDF"));
    }

    void thePanelCanBeHiddenForPredicting() {
        TestWindow parlour;
        key(Qt::Key_F9);
        parlour.open();
        QVERIFY(!screenText().contains("Chance of winning"));
        VERIFY_SHOWS("Tries so far");
        QVERIFY(!screenText().contains("Chance of"));
        key(Qt::Key_F9);
        VERIFY_SHOWS("Chance of winning");
    }
};

QTEST_MAIN(Guarded<OddsTest>)

} // namespace odds_suite

#include "odds_test.moc"
