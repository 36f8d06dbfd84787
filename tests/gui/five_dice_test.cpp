#include "core/games/five_dice/five_dice.h"
#include "core/games/move_codec.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>

namespace five_dice_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

const std::string twelveTurns =
    "12346 ones 12346 twos 12346 threes 12346 fours 12356 fives 12366 sixes 33344 three-alike 12346 four-alike "
    "22333 full-house 12346 short-run 23456 long-run 55555 five-alike";

/// Opens Five Dice on a game that Ann has begun, and waits for the coach.
void resume(TestWindow& parlour, const std::string& moves,
            std::vector<std::pair<Player, std::string>> others = {}) {
    others.insert(others.begin(), {parlour.add("Ann"), moves});
    parlour.play("five-dice", "", others);
    parlour.open();
    openTab("Five Dice");
    VERIFY_SHOWS("Expected final score");
}

std::string movesOf(const TestWindow& parlour, std::size_t seat = 0) {
    return MoveCodec(fiveDiceType())
        .writeSeat(parlour.matches.unfinished("five-dice").value().seats.at(seat));
}

} // namespace

class FiveDiceTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameIsPlayedByKeysAlone() {
        TestWindow parlour;
        key(Qt::Key_6, Qt::ControlModifier);
        for (int turn = 0; turn < five_dice::boxCount; ++turn) {
            for (const Qt::Key each : {Qt::Key_Space, Qt::Key_1, Qt::Key_5, Qt::Key_Return, Qt::Key_5,
                                       Qt::Key_Space, Qt::Key_Up, Qt::Key_Space})
                key(each);
        }
        const Match match = parlour.finished().at(0);
        QCOMPARE(match.moveCount(), 13U * 6);
        QCOMPARE(five_dice::diceOf(match.seats[0].moves[1]).size(), 2);
        QCOMPARE(five_dice::diceOf(match.seats[0].moves[3]).size(), 1);
        VERIFY_SHOWS("Player One finishes with " + std::to_string(match.seats[0].score) + " points.");
        VERIFY_SHOWS("Best so far: Player One");
        VERIFY_SHOWS("Player One: Start 255, Dice ");
        QVERIFY(!canPress("Take back") && canPress("Play again"));
    }

    void oneSeatsHelpIsNotHeldAgainstAnother() {
        TestWindow parlour(false);
        Match match = parlour.play("five-dice", "",
                                   {{parlour.add("Ann"), twelveTurns + " 66666 chance"},
                                    {parlour.add("Bob"), twelveTurns + " 12346"}});
        match.seats[0].helped = true;
        static_cast<void>(parlour.matches.save(match, parlour.clock));
        parlour.open();
        openTab("Five Dice");
        VERIFY_SHOWS("Chance of winning from here");
        QVERIFY(!parlour.history.record("five-dice"));
        press("Chance");
        VERIFY_SHOWS("Best so far: Bob");
        for (const QString seat : {"Bob", "Ann"}) {
            choose("Whose game", seat);
            QCOMPARE(screenText().contains("The coach helped"), seat == "Ann");
        }
        openTab("History");
        VERIFY_SHOWS("Ann had the coach’s help.");
        QVERIFY(!screenText().contains("Bob had the coach"));
    }

    void theCardShowsWhatEachBoxWouldScoreAndKeptDiceTheirChances() {
        TestWindow parlour(false);
        resume(parlour, "14555 fives 13356 keep-33 33356");
        VERIFY_SHOWS("Ann: Fives 15, Bonus at 63 15/63, Total 15");
        VERIFY_SHOWS("Three alike\n20 points\nFour alike\n0 points");
        VERIFY_SHOWS("The dice show 3 (kept), 3, 3 (kept), 5, 6");
        QVERIFY(!canPress("Fives"));
        press("Die 2");
        VERIFY_SHOWS("Next roll, with 3 3 3 kept: Three alike 100%; Four alike 11 in 36 30.6%");
        QCOMPARE(find<QAbstractButton>("Roll")->text(), "Roll 2 dice");
        key(Qt::Key_4);
        key(Qt::Key_5);
        QVERIFY(!canPress("Roll"));
        key(Qt::Key_4);
        press("Roll");
        VERIFY_CONTAINS(movesOf(parlour), "33356 keep-3336 ");
        VERIFY_SHOWS(", 6 (kept)\n");
        QVERIFY(!canPress("Roll") && !canPress("Die 1"));
    }

    void tabReachesTheDiceAndTheCard() {
        TestWindow parlour(false);
        resume(parlour, "13356");
        QStringList stops;
        while (stops.size() < 30) {
            key(Qt::Key_Tab);
            stops << nameOf(QApplication::focusWidget());
        }
        VERIFY_CONTAINS(stops.join('|'), "Five alike|Chance|Die 1|Die 2");
    }

    void quickTapsDoNotRunOnIntoABox() {
        const TestWindow parlour;
        openTab("Five Dice");
        for (int tap = 0; tap < 9; ++tap)
            key(Qt::Key_Space);
        QCOMPARE(parlour.matches.unfinished("five-dice")->moveCount(), 5U);
    }

    void aSlipIsTakenBackAndGivesNoHint() {
        TestWindow parlour(false);
        resume(parlour, "66666");
        VERIFY_SHOWS(": Ann 320.8\n");
        for (int round = 0; round < 5; ++round) {
            press("Ones");
            VERIFY_SHOWS("Ann put 0 in Ones.");
            VERIFY_SHOWS("before that choice: Ann 320.8\n");
            press("Hint");
            VERIFY_SHOWS("nothing to choose yet");
            if (round == 2)
                parlour.open();
            round % 2 == 0 ? press("Take back") : key(Qt::Key_Backspace);
            QCOMPARE(movesOf(parlour), "66666");
            VERIFY_SHOWS("The dice show 6, 6, 6, 6, 6");
        }
        press("Ones");
        press("Roll");
        QVERIFY(!canPress("Take back"));
        key(Qt::Key_Backspace);
        VERIFY_CONTAINS(movesOf(parlour), "66666 ones ");
        VERIFY_SHOWS("Expected final score: Ann 2");
    }

    void aSlipThatCannotBeTakenBackStaysUntilItCan() {
        TestWindow parlour(false);
        resume(parlour, "66666 ones");
        parlour.database.runScript("PRAGMA query_only = ON");
        press("Take back");
        VERIFY_SHOWS("read-only");
        QCOMPARE(movesOf(parlour), "66666 ones");
        parlour.database.runScript("PRAGMA query_only = OFF");
        press("Take back");
        QCOMPARE(movesOf(parlour), "66666");
    }

    void aComputerPausesAndThenPlaysItsTurn() {
        TestWindow parlour(false);
        resume(parlour, "12346", {{computerAt(Skill::Perfect, 1), ""}, {computerAt(Skill::Sharp, 2), ""}});
        press("Ones");
        VERIFY_SHOWS("Perfect’s turn");
        press("Take back");
        press("Short run");
        QCOMPARE(movesOf(parlour, 1), "");
        QTRY_VERIFY(!movesOf(parlour, 1).empty());
        QVERIFY(!canPress("Take back") && !canPress("Chance") && !canPress("Die 1"));
        press("Skip");
        VERIFY_SHOWS("Sharp’s turn");
        QVERIFY(!canPress("Take back"));
        press("Skip");
        VERIFY_SHOWS("Ann’s turn");
    }

    void aHintStaysWhileDiceAreKeptAndTheTutorsQuestionDoesNot() {
        TestWindow parlour(false);
        resume(parlour, "13356 keep-33 33356");
        QVERIFY(!screenText().contains("Keep 3"));
        press("Hint");
        key(Qt::Key_2);
        VERIFY_SHOWS("Keep the three lit dice.\nYou are going for ");
        VERIFY_SHOWS("Ann’s expected score after each choice: Keep 3 3 3 253.9 points; Keep 3 3 3 ");
        QVERIFY(movesOf(parlour).ends_with("33356 helped"));
        press("Tutor");
        key(Qt::Key_2);
        press("Roll");
        VERIFY_SHOWS("Are you sure?");
        key(Qt::Key_2);
        QVERIFY(!canPress("Play anyway"));
        press("Roll");
        VERIFY_CONTAINS(movesOf(parlour), "33356 keep-333 ");
        QVERIFY(!screenText().contains("Keep 3"));
    }

    void theLastBoxEndsTheGameWithAReviewAndAStanding() {
        TestWindow parlour(false);
        resume(parlour, twelveTurns + " 66666");
        VERIFY_SHOWS("Five alike again! Any box wins 100 more.");
        press("Chance");
        VERIFY_SHOWS("Five alike 50, Chance 30, Five alike again +100, Total 319");
        VERIFY_SHOWS("Ann gets 100 extra!");
        QTRY_VERIFY_WITH_TIMEOUT(screenText().contains("319 beats about "), 60'000);
        VERIFY_SHOWS("Ann had lucky dice. Better choices were worth ");
        VERIFY_SHOWS(", End 319");
        press("Save as PDF…");
        QVERIFY(parlour.savedAs("report.pdf").startsWith("%PDF"));
        openTab("Perfect games");
        VERIFY_SHOWS("Ann: 319 beats about 90 in");
        openTab("History");
        VERIFY_SHOWS("Ann put 30 in Chance, and won a bonus of 100!");
        press("Review…");
        VERIFY_SHOWS(", End 319");
    }

    void upToSixSeatsCanBeFilled() {
        const TestWindow parlour;
        openTab("Five Dice");
        while (canPress("Add a seat"))
            press("Add a seat");
        choose("Player 6", "Sharp (computer)");
        VERIFY_SHOWS("Player Two 254.6; Gentle (3) 254.6; Gentle (4) 254.6; Gentle (5) 254.6; Sharp 254.6");
        press("Remove a seat");
        press("Roll");
        QCOMPARE(parlour.matches.unfinished("five-dice")->seats.size(), 5U);
        QVERIFY(!canPress("Remove a seat"));
    }
};

QTEST_MAIN(Guarded<FiveDiceTest>)

} // namespace five_dice_suite

#include "five_dice_test.moc"
