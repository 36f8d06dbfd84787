#include "core/lab/design_json.h"
#include "gui/experiments/tokens.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>

namespace lab_building_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// One click, and then the keys.
void startTyping(int row, int column, const QString& text) {
    auto* table = find<QTableWidget>("Outcomes");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualItemRect(table->item(row, column)).center());
    for (const QChar letter : text)
        QTest::keyClicks(QApplication::focusWidget(), letter);
}

void typeInCell(int row, int column, const QString& text) {
    startTyping(row, column, text);
    key(Qt::Key_Return);
}

/// From the shape in which one thing depends on another. Of each pair of chances, only the first is typed.
void buildStages(const QStringList& first, const QStringList& second) {
    menu("One thing depends on another");
    for (const QStringList& words : {first, second}) {
        openTab(words == first ? "Step 1" : "Step 2");
        fill("Name of the step", words[0]);
        typeInCell(0, 0, words[1]);
        typeInCell(1, 0, words[2]);
        for (int column = 1; column + 2 < words.size(); ++column)
            typeInCell(0, column, words[column + 2]);
    }
}

QStringList listedTitles() {
    const auto* list = find<QComboBox>("Experiment");
    QStringList titles;
    for (int row = 0; row < list->count(); ++row)
        titles << list->itemText(row);
    return titles;
}

} // namespace

class LabBuildingTest : public QObject {
    Q_OBJECT

private slots:
    void theWeatherIsBuiltInDecimalsBesideItsTree() {
        TestWindow parlour;
        openTab("Lab");
        buildStages({"Weather", "rain", "dry", "0.3"}, {"Bus", "late", "on time", "0.4", "0,1"});
        VERIFY_SHOWS("Bus, after rain: late\u00A00.4, on time\u00A00.6. Bus, after dry: late\u00A00.1");
        VERIFY_SHOWS("Tree. rain 0.3, late 0.4: exact 0.12; ");
        press("Done");
        openTab("Tree");
        choose("A", "Bus is late");
        VERIFY_SHOWS("0.12 + 0.07 = 0.19");
        menu("Save this experiment…");
        const lab::Design saved = lab::parseDesign(parlour.savedAs("bus.parlour").toStdString());
        QVERIFY(saved.shown == ChanceStyle::Decimal && saved.steps[1].entries[3].weight == 9);
    }

    void theMedicalTestIsBuiltAndIllGivenPositiveIsReadOff() {
        const TestWindow parlour;
        openTab("Lab");
        buildStages({"Patient", "ill", "well", "1%"}, {"Test", "positive", "negative", "90%", "10%"});
        press("Done");
        openTab("Tree");
        choose("How A and B are joined", "given");
        VERIFY_SHOWS("P(A | B)");
        VERIFY_SHOWS("0.9% ÷ 10.8% = 1/12 ≈8.33%");
        choose("Show as", "Frequencies, out of");
        VERIFY_SHOWS("Tree, out of 1,000. ill 10, positive 9");
        VERIFY_SHOWS("9 ÷ 108 = 1/12");
        fill("Out of", "lots");
        VERIFY_SHOWS("Type a whole number of trials.");
        fill("Out of", "10,000");
        VERIFY_SHOWS("90 ÷ 1,080 = 1/12");
    }

    void aBagIsPickedAndThenDrawnFrom() {
        const TestWindow parlour;
        openTab("Lab");
        buildStages({"Bag", "X", "Y"}, {"Counter", "red", "blue", "3"});
        choose("Use a", "Bag");
        typeInCell(1, 1, "2");
        typeInCell(1, 2, "3");
        press("Done");
        VERIFY_SHOWS("Counter, after X: 3 × red, 2 × blue. Counter, after Y: 1 × red, 3 × blue.");
        press("Draw 30");
        QCOMPARE(parlour.finished().size(), 30U);
        openTab("History");
        press("Class view…");
        VERIFY_SHOWS("Exact value |  | 30% | 20% | 12.5% | 37.5%");
    }

    void aCellThatIsStillOpenGoesToItsOwnStep() {
        const TestWindow parlour;
        openTab("Lab");
        menu("One thing depends on another");
        startTyping(0, 1, "1%");
        openTab("Step 2");
        VERIFY_SHOWS("win | 1 | 1");
        press("Depends on the step before");
        startTyping(0, 1, "90%");
        find<QAbstractButton>("Done")->click(); // as a screen reader does, which moves no focus
        VERIFY_SHOWS("Spinner: red\u00A01%, blue\u00A099%. Spinner: win\u00A090%, lose\u00A010%.");
        openTab("Tree");
        QTRY_COMPARE(find<QComboBox>("A")->currentText(), "draw 1 is red");
    }

    void tooManySharesToTypeAreRefusedAndNothingChanges() {
        const TestWindow parlour;
        openTab("Lab");
        choose("Experiment", "Shared birthdays");
        press("Change…");
        press("Add a step");
        press("Depends on the step before");
        VERIFY_SHOWS("at most 5,000 shares to type");
        QVERIFY(!find<QAbstractButton>("Depends on the step before")->isChecked());
        QCOMPARE(find<QTableWidget>("Outcomes")->columnCount(), 4);
    }

    void chancesThatDoNotMakeOneAreKeptUntilTheyDo() {
        const TestWindow parlour;
        openTab("Lab");
        menu("A spinner");
        typeInCell(0, 1, "0.125");
        VERIFY_SHOWS("blue | 0.875");
        typeInCell(1, 1, "0.5");
        VERIFY_SHOWS("The chances make 0.625, so 0.375 is missing.");
        press("Done");
        VERIFY_SHOWS("blue | 0.5");
        press("Add an outcome");
        QVERIFY(!screenText().contains("is missing"));
        press("Done");
        VERIFY_SHOWS("Spinner: red\u00A00.125, blue\u00A00.5, yellow\u00A00.375.");
    }

    void aPackOfCardsIsOneClickAndTagsCanBeTyped() {
        const TestWindow parlour;
        openTab("Lab");
        menu("A spinner");
        press("Pack of 52 cards");
        VERIFY_SHOWS("K♥ | 1 | 13 | king, heart, red");
        typeInCell(0, 3, "ace, lucky");
        choose("Record", "How many were “red”");
        choose("What to look for", "lucky");
        press("Done");
        VERIFY_SHOWS("Card: a pack of 52 cards.");
        VERIFY_SHOWS("1: seen 0, exact 1.9%");
    }

    void aChangedExperimentLosesItsQuestionAndGetsANameOfItsOwn() {
        const TestWindow parlour;
        openTab("Lab");
        for (int round = 0; round < 5; ++round) {
            press("Change…");
            press("Next colour");
            QCOMPARE(find<QLineEdit>("Question")->text().isEmpty(), round > 0);
            press("One more");
            QCOMPARE(find<QLineEdit>("Question")->text(), "");
            press("Done");
            QCOMPARE(screenText().contains("so this one is called “Two counters from a bag (2)”."),
                     round == 0);
        }
        QCOMPARE(listedTitles().filter("Two counters"),
                 QStringList({"Two counters from a bag", "Two counters from a bag (2)"}));
        QCOMPARE(listedTitles().first(), "Counters, coins and spinners");
        QCOMPARE(listedTitles().last(2).first(), "Your own");
    }

    void neighbouringSectorsNeverShareAColour() {
        for (int sectors = 2; sectors <= 26; ++sectors) {
            for (const char* colour : {"", "#c62b38"}) {
                lab::Design design{"Wheel", "", {{lab::Device::Spinner, {}}}};
                for (int sector = 0; sector < sectors; ++sector)
                    design.steps[0].entries.push_back(
                        {sector == 1 ? "red" : std::to_string(sector), 1, colour});
                const std::vector<Token> tokens = tokensOf(design);
                for (int sector = 0; sector < sectors; ++sector)
                    QVERIFY(tokens[sector].colour != tokens[(sector + 1) % sectors].colour);
            }
        }
    }
};

QTEST_MAIN(Guarded<LabBuildingTest>)

} // namespace lab_building_suite

#include "lab_building_test.moc"
