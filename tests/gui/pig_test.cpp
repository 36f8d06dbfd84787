#include "core/games/pig/pig.h"
#include "gui/controls/key_guard.h"
#include "gui/table/game_tab.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QComboBox>

namespace pig_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

bool offers(const char* button) {
    return lookFor(button, QAbstractButton::staticMetaObject);
}

/// Opens Pig on a game to 30 that Ann and Bob have begun.
void resume(TestWindow& parlour, const char* ann, const char* bob) {
    parlour.play("pig", "30", {{parlour.add("Ann"), ann}, {parlour.add("Bob"), bob}});
    parlour.open();
    openTab("Pig");
}

Match inPlay(const TestWindow& parlour) {
    return parlour.matches.unfinished("pig").value();
}

} // namespace

class PigTest : public QObject {
    Q_OBJECT

private slots:
    void aThirdSeatTakesAwayTheCoachAndPerfectUntilItGoes() {
        const TestWindow parlour;
        openTab("Pig");
        for (int time = 0; time < 5; ++time) {
            choose("Player 2", "Perfect (computer)");
            VERIFY_SHOWS("Chance of winning from here");
            QVERIFY(offers("Hint") && offers("Tutor") && !screenText().contains("no coach"));
            press("Add a seat");
            VERIFY_SHOWS("With more than two players there is no coach, no review and no Perfect.");
            VERIFY_SHOWS("Single rolls");
            QVERIFY(!offers("Hint") && !offers("Tutor") && !screenText().contains("Chance of winning"));
            QCOMPARE(find<QComboBox>("Player 2")->currentText(), "Steady (computer)");
            QCOMPARE(find<QComboBox>("Player 3")->currentText(), "Player Two");
            QCOMPARE(find<QComboBox>("Player 3")->findText("Perfect (computer)"), -1);
            press("Remove a seat");
        }
        QVERIFY(!offers("Remove a seat"));
    }

    void sixPlayResumeAndMoveUpForARematch() {
        TestWindow parlour;
        openTab("Pig");
        choose("Goal", "30");
        for (int seat = 3; seat <= 6; ++seat)
            press("Add a seat");
        QVERIFY(!offers("Add a seat"));
        press("Roll");
        parlour.open();
        VERIFY_SHOWS("Gentle (6): 0 of 30");
        for (int move = 0; !offers("Play again"); ++move) {
            QVERIFY(move < 500);
            find<QAbstractButton>(offers("Skip")                               ? "Skip"
                                  : find<QAbstractButton>("Hold")->isEnabled() ? "Hold"
                                                                               : "Roll")
                ->click();
        }
        const Match match = parlour.finished().at(0);
        QCOMPARE(match.seats.size(), 6U);
        QVERIFY(std::ranges::none_of(match.seats, [](const Seat& seat) { return seat.moves.empty(); }));
        VERIFY_SHOWS(pigResult(match).render());

        key(Qt::Key_F2);
        const Match next = inPlay(parlour);
        for (std::size_t seat = 0; seat < 6; ++seat)
            QCOMPARE(next.seats.at(seat).name, match.seats[(seat + 1) % 6].name);
        openTab("History");
        VERIFY_SHOWS(pigResult(match).render());
        QVERIFY(!offers("Review…"));
    }

    void oneKeyPlaysAgainstGentleWhoMovesByItself() {
        const TestWindow parlour;
        openTab("Pig");
        VERIFY_SHOWS("Chance of winning from here: Player One 53.1%, Gentle 46.9%");
        QVERIFY(!find<QAbstractButton>("Hold")->isEnabled());
        key(Qt::Key_Space);
        QCOMPARE(inPlay(parlour).moveCount(), 1U);
        key(Qt::Key_H);
        VERIFY_SHOWS("Gentle’s turn");
        QVERIFY(!offers("Roll") && inPlay(parlour).seats[1].moves.empty());
        QTRY_COMPARE(inPlay(parlour).seats[1].moves.size(), 1U);
        if (offers("Skip"))
            press("Skip");
        VERIFY_SHOWS("Player One’s turn");
        QVERIFY(!screenText().contains("in 100"));
        openTab("Players");
        QVERIFY(!screenText().contains("Gentle"));
    }

    void aClickTooManyLeavesTheResult() {
        TestWindow parlour(false);
        resume(parlour, "6 6 6 6 5", "");
        const QAbstractButton* roll = find<QAbstractButton>("Roll");
        const QPoint place = roll->mapTo(parlour.widget(), QPoint(roll->width() - 10, roll->height() / 2));
        const auto click = [&] {
            QTest::mouseClick(parlour.widget()->windowHandle(), Qt::LeftButton, {}, place);
            return offers("Play again");
        };
        QVERIFY(click());
        QCOMPARE(nameOf(parlour.widget()->childAt(place)), "Play again");
        QVERIFY(click());
        QTRY_VERIFY(!parlour.widget()->findChildren<GameTab*>().back()->findChild<KeyGuard*>()->isWaiting());
        QVERIFY(!click());
    }

    void aGameIsReviewedAndTheRematchSwapsSeats() {
        TestWindow parlour;
        openTab("Pig");
        choose("Player 2", "Perfect (computer)");
        choose("Goal", "30");
        VERIFY_SHOWS("Player One 56.8%");
        while (parlour.finished().empty())
            press(offers("Skip") ? "Skip" : find<QAbstractButton>("Hold")->isEnabled() ? "Hold" : "Roll");
        const Match match = parlour.finished().at(0);
        VERIFY_SHOWS(pigResult(match).render());
        VERIFY_SHOWS("Perfect had the better dice, and made the better choices.");
        VERIFY_SHOWS("Wins in 100. Player One: Start 57, Dice ");
        VERIFY_SHOWS("Rival’s mistakes 0, End 0. Perfect: Start 43, Dice +");
        QVERIFY(!screenText().contains("You held")); // that would give the answer away
        press("Try again");
        QVERIFY(!screenText().contains("in 100"));
        press("Hold");
        VERIFY_SHOWS("There is a better choice.");
        press("Roll");
        VERIFY_SHOWS("Yes, that is the best choice.\nRoll again. One roll in 6 loses your ");
        VERIFY_SHOWS("In the game:\nYou held on ");
        press("Close");
        press("Save as PDF…");
        QVERIFY(parlour.savedAs("report.pdf").startsWith("%PDF"));
        QVERIFY(parlour.finished() == std::vector{match} && !match.wasHelped());
        press("Play again");
        QCOMPARE(skillOf(inPlay(parlour).seats[0].playerId), Skill::Perfect);
        QCOMPARE(inPlay(parlour).seats[1].playerId + inPlay(parlour).setup, match.seats[0].playerId + "30");
    }

    void aComputerWhoseMoveCannotBeSavedGoesOnWhenItCan() {
        TestWindow parlour;
        openTab("Pig");
        press("Roll");
        key(Qt::Key_H);
        parlour.database.runScript("PRAGMA query_only = ON");
        for (int attempt = 0; attempt < 5; ++attempt)
            press("Skip");
        VERIFY_SHOWS("read-only");
        QVERIFY(inPlay(parlour).seats[1].moves.empty());
        parlour.database.runScript("PRAGMA query_only = OFF");
        press("Skip");
        VERIFY_SHOWS("Player One’s turn");
    }

    void aComputerFillsAnEmptySeatAndNamesakesAreToldApart() {
        TestWindow parlour(false);
        parlour.add("Ann");
        parlour.settings.setValue("seats/pig", QStringList{"gone", "gone too"});
        parlour.open();
        openTab("Pig");
        VERIFY_SHOWS("Ann 53.1%, Gentle 46.9%");
        choose("Player 1", "Gentle (computer)");
        VERIFY_SHOWS("Gentle (1) goes first.");
        VERIFY_SHOWS("Gentle (1) 53.1%, Gentle (2) 46.9%");
    }

    void aOneIsFelt() {
        TestWindow parlour(false);
        resume(parlour, "6 5 3 1", "");
        VERIFY_SHOWS("Bob’s turn\nAnn rolled a 1 and lost 14!");
    }

    void aHintIsMarkedForGoodAndForThatSeatAlone() {
        TestWindow parlour(false);
        resume(parlour, "2 hold", "3");
        VERIFY_SHOWS("Chance of winning");
        press("Hint");
        VERIFY_SHOWS(" in 100. Hold: ");
        parlour.open();
        QVERIFY(inPlay(parlour).seats[1].helped && !inPlay(parlour).seats[0].helped);
        QCOMPARE(inPlay(parlour).moveCount(), 3U);
        press("Hold");
        press("Hint");
        VERIFY_SHOWS("nothing to choose yet");
        QVERIFY(!inPlay(parlour).seats[0].helped);
    }

    void theTutorSpeaksOnlyBeforeACostlyChoice() {
        TestWindow parlour(false);
        resume(parlour, "2", "");
        VERIFY_SHOWS("Chance of winning");
        press("Tutor");
        for (int round = 0; round < 5; ++round) {
            press("Hold");
            VERIFY_SHOWS("Are you sure? That choice would cost you ");
            QCOMPARE(inPlay(parlour).moveCount(), 1U);
            press(round < 4 ? "Think again" : "Play anyway");
            QVERIFY(!screenText().contains("Are you sure?"));
        }
        QCOMPARE(inPlay(parlour).seats[0].score, 2);
        press("Roll");
        QVERIFY(inPlay(parlour).moveCount() == 3 && inPlay(parlour).seats[0].helped &&
                !inPlay(parlour).seats[1].helped);
    }

    void theMapCountsAsHelpOnlyDuringAGame() {
        TestWindow parlour;
        openTab("Pig");
        openTab("When to hold");
        VERIFY_SHOWS("with 0 against 0, hold on 21.");
        press("Roll");
        QVERIFY(!inPlay(parlour).wasHelped() && !screenText().contains("hold on"));
        press("Look anyway");
        VERIFY_SHOWS("hold on 21.");
        QVERIFY(inPlay(parlour).seats[0].helped && !inPlay(parlour).seats[1].helped);
    }

    void strategiesMeetExactlyAndBySimulation() {
        const TestWindow parlour;
        openTab("Pig");
        openTab("Strategies");
        choose("Your strategy", "Hold at 20");
        choose("against", "Perfect");
        QTRY_VERIFY_WITH_TIMEOUT(screenText().contains("If you start: exact 49.2%, simulated "), 60'000);
        VERIFY_SHOWS("If you go second: exact 42.9%, simulated 4");
        VERIFY_SHOWS("8.14 points");
        QVERIFY(parlour.finished().empty() && !parlour.matches.unfinished("pig"));
    }

    void theHistoryReviewsAndTheClassViewRanks() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        parlour.play("dice", "d6", {{ann, "3"}});
        parlour.play("pig", "30", {{ann, "2 hold 6 6 6 6 6"}, {parlour.add("Bob"), "6 6 1"}});
        parlour.open();
        openTab("History");
        VERIFY_SHOWS("Ann wins, 32 to 0!");
        press("Review…");
        VERIFY_SHOWS("Ann had the better dice. Bob made the better choices.");
        VERIFY_SHOWS("Your pile of 2 is at risk. Your choice cost 13 games in 100.");
        choose("Whose game", "Bob");
        VERIFY_SHOWS("Not one choice could have been better.");
        press("Close");
        find<QWidget>("Matches")->setFocus();
        key(Qt::Key_Down);
        QVERIFY(!offers("Review…"));
        press("Class view…");
        VERIFY_SHOWS("Whole class");
        choose("What to count", "Pig: Cost of choices");
        VERIFY_SHOWS("1. Bob | 1 | 2 | 0.00 in 100");
        VERIFY_SHOWS("Too few to tell");
        press("Export as CSV…");
        VERIFY_CONTAINS(parlour.savedAs("class.csv"), "luck_per_game\r\nBob,,1,0,2,0.000000,-");
    }
};

QTEST_MAIN(Guarded<PigTest>)

} // namespace pig_suite

#include "pig_test.moc"

#include <algorithm>
