#include "core/lab/design_json.h"
#include "gui/charts/chart.h"
#include "gui/odds/odds_pages.h"
#include "gui/window/main_window.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QRegularExpression>
#include <QTabBar>

namespace lab_asking_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

void tick(int row) {
    auto* results = find<QListWidget>("Results");
    const QRect box = results->visualItemRect(results->item(row));
    QTest::mouseClick(results->viewport(), Qt::LeftButton, {}, {box.left() + 10, box.center().y()});
}

qsizetype chancesShowing() {
    return screenText().count(QRegularExpression(R"(\s\d+/\d|%)"));
}

bool chartHas(const QColor& colour) {
    const QImage picture = firstShowing<Chart>()->grab().toImage();
    for (int x = 0; x < picture.width(); ++x) {
        for (int y = picture.height() / 2; y < picture.height(); ++y) { // below the legend
            if (picture.pixelColor(x, y) == colour)
                return true;
        }
    }
    return false;
}

} // namespace

class LabAskingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewStoreOpensOnTheDeviceAndOneChartWithoutTheAnswer() {
        TestWindow parlour(false);
        parlour.settings.remove("view/details");
        parlour.open();
        openTab("Lab");
        VERIFY_SHOWS("What do you think will happen?");
        VERIFY_SHOWS("Two counters from a bag");
        QVERIFY(!screenText().contains('%') && canPress("More"));
        press("Draw 30");
        VERIFY_SHOWS("exact 30%");
        QVERIFY(chartHas("#c62b38") && chartHas("#2f6fc4") && !chartHas("#f7c531"));
        choose("Experiment", "An unequal spinner");
        QCOMPARE(find<QAbstractButton>("Draw")->text(), "Spin");
        press("Draw 30");
        QTRY_VERIFY(chartHas("#f7c531"));
    }

    void theRowOfViewsHasNoHole() {
        const TestWindow parlour;
        openTab("Lab");
        for (const char* title :
             {"Late for school", "A fairground game", "Two coins", "Runs in coin flips"}) {
            choose("Experiment", title);
            VERIFY_SHOWS("Bar chart");
            const auto* views = find<QTabBar>("View of the odds");
            for (int view = 0, edge = views->tabRect(0).left(); view < views->count(); ++view) {
                if (views->isTabVisible(view))
                    QCOMPARE(views->tabRect(view).left(),
                             std::exchange(edge, views->tabRect(view).right() + 1));
            }
        }
    }

    void theTableSaysHowOftenToExpectEachResult() {
        const TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "Late for school");
        openTab("Table");
        VERIFY_SHOWS("rain, late | 0 |  |  | 0.12 | 12% | 12\n");
        press("Draw 30");
        VERIFY_SHOWS(" | 0.12 | 12% | 3.6\n");
    }

    void aReadyExperimentOpensOnItsOwnQuestion() {
        const TestWindow parlour;
        openTab("Lab");
        VERIFY_SHOWS("Bar chart");
        openTab("Tree");
        for (const auto& each : {std::pair("Late for school", "0.12 + 0.07 = 0.19"),
                                 {"A medical test", "0.9% ÷ 10.8% = 1/12"},
                                 {"Pick a bag", "= 12/17"},
                                 {"Two cards", "156/2652 = 1/17"},
                                 {"Three doors", "2/3 = 66.7%"}}) {
            choose("Experiment", each.first);
            VERIFY_SHOWS(each.second);
        }
    }

    void aBlankReportGivesTheChancesAndNotTheAnswer() {
        const TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "A medical test");
        VERIFY_SHOWS("Bar chart");
        openTab("Tree");
        press("Blank");
        const QString caption = firstShowing<OddsPages>()->caption();
        VERIFY_CONTAINS(caption, "Patient: ill\u00A01%");
        QVERIFY(caption.endsWith("given that Test is positive: ?"));
    }

    void anEventFromWordsOutlastsAnEditAndARestart() {
        TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "Late for school");
        VERIFY_SHOWS("Bar chart");
        openTab("Tree");
        press("New event…");
        fill("Name", "<b>bad morning");
        press("Add a part");
        choose("How the parts are joined", "Any of these (or)");
        press("OK");
        VERIFY_SHOWS("0.12 + 0.18 + 0.07 = 0.37");
        press("Change…");
        press("One more");
        press("Done");
        parlour.open();
        VERIFY_SHOWS("Bar chart");
        openTab("Tree");
        choose("A", "<b>bad morning");
        VERIFY_SHOWS("≈0.145 + ≈0.218 + ≈0.0636 ≈0.427");
        press("Remove event");
        press("Cancel");
        press("Remove event");
        VERIFY_SHOWS("Remove the event “<b>bad morning”?");
        press("Remove");
        QTRY_COMPARE(find<QComboBox>("A")->findText("<b>bad morning"), -1);
    }

    void anEventIsMadeByTickingResults() {
        const TestWindow parlour;
        openTab("Lab");
        VERIFY_SHOWS("Bar chart");
        openTab("Venn");
        press("New event…");
        fill("Name", "two the same");
        openTab("By ticking results");
        press("OK");
        VERIFY_SHOWS("Tick at least one result.");
        tick(0);
        tick(3);
        press("OK");
        VERIFY_SHOWS("6/20 + 2/20 = 8/20");
        choose("Experiment", "Two coins");
        choose("Experiment", "Two counters from a bag");
        QTRY_VERIFY(find<QComboBox>("B")->findText("two the same") >= 0);
    }

    void aViewIsBlankedAndUncoveredPieceByPiece_data() {
        QTest::addColumn<QString>("view");
        QTest::addColumn<int>("pieces");
        QTest::newRow("tree") << "Tree" << 10;
        QTest::newRow("table") << "Two-way" << 9;
        QTest::newRow("venn") << "Venn" << 4;
    }

    void aViewIsBlankedAndUncoveredPieceByPiece() {
        QFETCH(QString, view);
        QFETCH(int, pieces);
        TestWindow parlour;
        openTab("Lab");
        VERIFY_SHOWS("Bar chart");
        openTab(view);
        const auto saved = [&](const QString& name) {
            menu("Save chart as PNG…");
            return parlour.savedAs(name);
        };
        const QByteArray whole = saved("whole.png");
        press("Blank");
        QCOMPARE(chancesShowing(), 0);
        QVERIFY(saved("blank.png") != whole);
        for (int piece = 0; piece < pieces; ++piece) {
            QVERIFY(!screenText().contains(" = "));
            press("Uncover next");
        }
        QVERIFY(!firstShowing<Chart>()->accessibleDescription().contains('?'));
        press("Uncover next");
        VERIFY_SHOWS("12/20 = 3/5");
        QVERIFY(!canPress("Uncover next"));
        press("Blank");
        press("Blank");
        QTest::mouseClick(firstShowing<Chart>(), Qt::LeftButton);
        QCOMPARE(chancesShowing(), 1);
    }

    void aMadeUpRowIsSetAmongRealOnes() {
        const TestWindow parlour;
        openTab("Lab");
        QVERIFY(!canPress("Make up a row…"));
        choose("Experiment", "Runs in coin flips");
        press("Make up a row…");
        fill("Your row", QString("HHTHT").repeated(20));
        VERIFY_SHOWS(
            "It looks made up: chance gives longer runs than people dare to.\nYour row of 100 has a longest run of 2.");
        fill("Your row", "htth");
        VERIFY_SHOWS("Of real rows, 62.5% have a longest run of 2 or less, and 87.5% of 2 or more.");
        fill("Your row", "htx");
        VERIFY_SHOWS("one letter too many");
        QVERIFY(!screenText().contains("Your row of"));
    }

    void aRightGuessIsCheeredAndAnotherMysteryOffered() {
        const TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "A mystery bag");
        for (const bool isRight : {true, false}) {
            const lab::Design mystery =
                lab::parseDesign(parlour.settings.value("lab/experiment").toString().toStdString());
            press("Guess…");
            for (const lab::Entry& entry : mystery.steps[0].entries)
                fill(asText(entry.label), QString::number(isRight ? entry.weight : 1));
            for (const char* button : {"OK", "Reveal", "Reveal"})
                press(button);
            VERIFY_SHOWS(isRight ? "You guessed it!" : "Not quite.");
            press("Another mystery");
            VERIFY_SHOWS("This is a mystery");
            QVERIFY(!screenText().contains(" × red"));
        }
    }
};

QTEST_MAIN(Guarded<LabAskingTest>)

} // namespace lab_asking_suite

#include "lab_asking_test.moc"
