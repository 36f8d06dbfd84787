#include "gui/charts/chart.h"
#include "gui/experiments/device_view.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTableWidget>
#include <QTextLayout>

#include <algorithm>

namespace lab_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// The shares are of the chart's width and height.
void clickChart(double across, double down) {
    auto* chart = firstShowing<Chart>();
    QTest::mouseClick(chart, Qt::LeftButton, {},
                      QPointF(chart->width() * across, chart->height() * down).toPoint());
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyDrawsAndOnlyDrawsByHandAreKept() {
        TestWindow parlour;
        openTab("Lab");
        VERIFY_SHOWS("Bag: 3 × red, 2 × blue. 2 draws, not put back.");
        key(Qt::Key_Space);
        QCOMPARE(parlour.finished().size(), 1U);
        press("Draw 30");
        openTab("Tree");
        VERIFY_SHOWS(" of 31 (");
        press("+100");
        VERIFY_SHOWS(" of 100 (");
        QCOMPARE(parlour.finished().size(), 31U);
        parlour.database.runScript("PRAGMA query_only = ON");
        press("Draw 30");
        VERIFY_SHOWS("read-only");
        parlour.database.runScript("PRAGMA query_only = OFF");
        QCOMPARE(parlour.finished().size(), 31U);
        openTab("History");
        VERIFY_SHOWS("| Lab | Player One · 31 draws |");
        key(Qt::Key_Right);
        key(Qt::Key_Down);
        VERIFY_SHOWS("Two counters from a bag\nPlayer One drew ");
        VERIFY_SHOWS("| Lab | Player One |  | red, blue\n");
        press("Class view…");
        VERIFY_SHOWS("Exact value |  | 30% | 30% | 30% | 10%");
    }

    void eventsArePickedInWordsOrByClicking() {
        TestWindow parlour;
        openTab("Lab");
        VERIFY_SHOWS("The chance of red, red is 30%.");
        openTab("Tree");
        VERIFY_SHOWS("red 3/5, blue 2/4: exact 6/20");
        VERIFY_SHOWS("6/20 + 6/20 = 12/20 = 3/5 = 60%");
        clickChart(0.9, 0.95);
        VERIFY_SHOWS("6/20 + 6/20 + 2/20 = 14/20");
        choose("A", "draw 2 is red");
        choose("How A and B are joined", "given");
        VERIFY_SHOWS("6/20 ÷ 12/20 = 6/12 = 1/2 = 50%\nA and B are not independent");
        openTab("Venn");
        VERIFY_SHOWS("Both: 6/20. Only A: 6/20. Only B: 6/20. Neither: 2/20.");
        clickChart(0.97, 0.97);
        VERIFY_SHOWS("\n2/20 = 1/10 = 10%");
        openTab("Two-way");
        clickChart(0.9, 0.4);
        VERIFY_SHOWS("= 12/20 = 3/5");
        menu("Save chart as PNG…");
        QVERIFY(parlour.savedAs("table.png").contains("PNG"));
        menu("Save report as PDF…");
        QVERIFY(parlour.savedAs("table.pdf").startsWith("%PDF"));
    }

    void aTreeTooLargeToReadOffersTheTable() {
        const TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "Shared birthdays");
        VERIFY_SHOWS("Exactly 29: 38%");
        openTab("Tree");
        VERIFY_SHOWS("too many branches");
        press("Show the table");
        VERIFY_SHOWS(" | 29.4%");
    }

    void aPredictionHidesTheTheoryUntilItIsCompared() {
        TestWindow parlour;
        openTab("Lab");
        press("Predict…");
        choose("What happens?", "the result is blue, blue");
        fill("How many times in 100?", "25");
        press("OK");
        press("Draw 30");
        parlour.open();
        VERIFY_SHOWS("Tries so far: 30");
        VERIFY_SHOWS("You predicted “the result is blue, blue” 25 times in 100. Seen: ");
        QVERIFY(!screenText().contains("exact 10%") && !screenText().contains("2/20"));
        press("Compare");
        VERIFY_SHOWS("Exact: 2/20 (10%).");
    }

    void hidingTheTheoryKeepsTheTallyInOtherTabsToo() {
        const TestWindow parlour;
        openTab("Dice");
        key(Qt::Key_F9);
        press("Roll");
        press("Roll");
        VERIFY_SHOWS("Tries so far: 2");
        QVERIFY(!screenText().contains('%') && !screenText().contains("1 roll in") &&
                !screenText().contains("Mean"));
    }

    void aMysteryIsHandedOutGuessedAtAndRevealed() {
        TestWindow parlour;
        openTab("Lab");
        press("Change…");
        for (int more = 0; more < 34; ++more)
            press("One more");
        press("Make it a mystery");
        fill("Word that reveals it", "sesame");
        press("Done");
        menu("Save this experiment…");
        const QByteArray file = parlour.savedAs("secret.parlour");
        QVERIFY(!file.contains("weight"));
        choose("Experiment", "Two coins");
        openTab("Players");
        drop(parlour.widget(), {parlour.folder.filePath("secret.parlour")});
        VERIFY_SHOWS("This is a mystery");
        press("Draw 30");
        press("Guess…");
        fill("red", "2");
        fill("blue", "2");
        press("OK");
        VERIFY_SHOWS("does not fit your guess");
        QVERIFY(!screenText().contains("37 ×") && !screenText().contains("/1482") &&
                !lookFor("Change…", QAbstractButton::staticMetaObject));
        press("Reveal");
        fill("The teacher’s word", "barley");
        press("OK");
        VERIFY_SHOWS("That is not the word.");
        fill("The teacher’s word", "Sesame");
        press("OK");
        VERIFY_SHOWS("Bag: 37 × red, 2 × blue.");
        VERIFY_SHOWS("fits the exact odds");
        parlour.open();
        VERIFY_SHOWS("Bag: 37 × red");
    }

    void theEditorBuildsAGameAndSaysWhatIsWrong() {
        TestWindow parlour;
        openTab("Lab");
        press("Change…");
        fill("Title", "<h1>Mine & %2");
        choose("Use a", "Spinner");
        press("Add an outcome");
        auto* spinner = firstShowing<DeviceView>();
        const QPoint centre = spinner->rect().center();
        QTest::mousePress(spinner, Qt::LeftButton, {}, centre + QPoint(0, 60));
        QMouseEvent drag(QEvent::MouseMove, centre + QPoint(60, 0), QPointF(), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(spinner, &drag);
        VERIFY_SHOWS("Spinner: 3 × red, 7 × blue, 2 × yellow. 2 times.");
        choose("Record", "The numbers added up");
        press("Done");
        VERIFY_SHOWS("Step 1: “red” is not a whole number");
        choose("Record", "How many were “red”");
        press("Prizes…");
        find<QTableWidget>("Each result wins")->item(2, 0)->setText("16");
        press("OK");
        press("Done");
        openTab("Profit");
        VERIFY_SHOWS("Expected gain of one game: 0. It is a fair game.");
        choose("Experiment", "A fairground game");
        VERIFY_SHOWS("-97/216 ≈ -0.449. In the long run, it is not worth playing.");
        parlour.open();
        choose("Experiment", "<h1>Mine & %2");
        VERIFY_SHOWS("7 × blue");
    }

    void aMysteryOutlastsALookElsewhereAndLeavesNoDraft() {
        const TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "A mystery bag");
        press("Draw 30");
        choose("Experiment", "Two coins");
        choose("Experiment", "A mystery bag");
        press("Draw");
        QCOMPARE(parlour.finished().front().setup, parlour.finished().back().setup);

        choose("Experiment", "Two coins");
        press("Change…");
        fill("Title", "Bent");
        press("One more");
        press("Done");
        press("Change…");
        press("Make it a mystery");
        press("Done");
        for (const std::string& definition : parlour.history.latestDefinitions("lab", 99))
            QVERIFY(definition.find("Bent") == std::string::npos ||
                    definition.find("weight") == std::string::npos);
    }

    void theEditorFollowsARenamingAndKnowsADie() {
        const TestWindow parlour;
        openTab("Lab");
        press("Change…");
        choose("Use a", "Die");
        press("Done");
        VERIFY_SHOWS("Die: 1, 2, 3, 4, 5, 6.");
        choose("Experiment", "A six in four rolls");
        press("Change…");
        find<QTableWidget>("Outcomes")->item(5, 0)->setText("six");
        press("Done");
        press("Draw");
        VERIFY_SHOWS("How many were “six”");
    }

    void anEventCanBePredictedAndTypedTalliesReachEveryView() {
        const TestWindow parlour;
        openTab("Lab");
        VERIFY_SHOWS("The chance of red, red");
        press("Predict…");
        choose("What happens?", "all are the same");
        fill("How many times in 100?", "50%");
        press("OK");
        press("Compare");
        VERIFY_SHOWS("You predicted “all are the same” 50 times in 100. Exact: 8/20 (40%).");
        choose("Experiment", "Two coins");
        choose("Seen in", "Real dice (typed in)");
        fill("Tallies", "5 10 5");
        VERIFY_SHOWS("1: seen 10");
        openTab("Two-way");
        VERIFY_SHOWS("Seen: 10 of 20 (50%).");
    }

    void rightToLeftLabelsKeepTheirFigures() {
        const lab::Design design{"Bag", "", {{lab::Device::Bag, {{"אדום", 3}, {"أزرق", 2}}}}};
        const QString text = DeviceView::contentsOf(design);
        QTextLayout layout(text);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        QList<qreal> places;
        for (const char* part : {"3 ", "דו", "2 ", "زر"})
            places << line.cursorToX(static_cast<int>(text.indexOf(part)) + 1);
        QVERIFY(std::ranges::is_sorted(places));
    }

    void noResultIsAnybodysBest() {
        const TestWindow parlour;
        openTab("Lab");
        press("Draw");
        openTab("History");
        VERIFY_SHOWS("Player One | 1 | 0 | 0 | 0 |  | ");
    }

    void aBadFileChangesNothing() {
        const TestWindow parlour;
        writeFile(parlour.folder.filePath("new.parlour"), R"({"parlour": 9})");
        drop(parlour.widget(), {parlour.folder.filePath("new.parlour")});
        VERIFY_SHOWS("new.parlour: This experiment is from a newer version");
        VERIFY_SHOWS("Two counters from a bag");
    }

    void widerDiceAreRolledAndRemembered() {
        TestWindow parlour;
        openTab("Dice");
        fill("Dice", "2W1! x 1000000*1000");
        press("Roll");
        VERIFY_SHOWS("Total: 22000000000");
        VERIFY_SHOWS("Exactly 22000000000: 100%");
        QCOMPARE(parlour.finished().at(0).seats[0].moves.size(), 22U);
        QCOMPARE(parlour.players.all().at(0).getRollable().getNotation(), "2d1!*1000000*1000");
    }
};

QTEST_MAIN(Guarded<LabTest>)

} // namespace lab_suite

#include "lab_test.moc"
