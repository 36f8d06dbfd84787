#include "core/games/move_codec.h"
#include "core/games/rock_paper_scissors/rival.h"
#include "core/games/rules.h"
#include "core/text/utc_time.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>

namespace games_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

const QString dropsField = "How many times should each player drop the card?";
const QString throwField = "Type in 'rock' 'paper' or 'scissors' to play.";

QByteArray exported(TestWindow& parlour) {
    menu("Export history as CSV…");
    return parlour.savedAs("history.csv");
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void cardDropShowsMistakesBesideTheField() {
        const TestWindow parlour;
        VERIFY_SHOWS("Welcome to the Game");
        VERIFY_SHOWS("Here is how the game is played:\nEach of two players drop a card a number of times.");
        QCOMPARE(find<QLineEdit>(dropsField)->text(), "10");
        fill(dropsField, "222");
        key(Qt::Key_Return);
        VERIFY_SHOWS("Error! Number must be less than 26.");
        QVERIFY(!QApplication::activeModalWidget());
        fill(dropsField, "2");
        choose("Player 2", "Player One");
        press("Start game");
        VERIFY_SHOWS("Player One cannot sit in two seats.");
        QVERIFY(!parlour.matches.unfinished("card-drop"));
    }

    void cardDropPlaysFromWelcomeToFarewell() {
        TestWindow parlour;
        press("New player");
        fill("Enter a player’s first name:", "bob");
        fill("Enter a player’s last name:", "smith");
        key(Qt::Key_Return);
        fill(dropsField, " 3 ");
        press("Start game");
        VERIFY_SHOWS("bob smith,\nIt is time to drop the card 3 times.");
        VERIFY_SHOWS("Good luck bob, you are ready to play the game.");
        press("Drop card");
        key(Qt::Key_Space);
        QCOMPARE(parlour.matches.unfinished("card-drop")->moveCount(), 2U);
        openTab("Dice");
        openTab("Card Drop");
        press("Drop all");
        VERIFY_SHOWS("Player Two,");
        press("Drop all");

        const Match match = parlour.finished().at(0);
        VERIFY_SHOWS("The result of the game is:\n" +
                     rulesOf(gameType("card-drop")).describe(match).back().render());
        VERIFY_SHOWS("Play Again?");
        VERIFY_CONTAINS(exported(parlour),
                        ",3," + MoveCodec(gameType("card-drop")).writeMoves(match.seats[0].moves));
        press("Play again");
        QCOMPARE(find<QLineEdit>(dropsField)->text(), "3");
        VERIFY_SHOWS("bob smith");
        for (const char* button : {"Start game", "Drop all", "Drop all", "Finish"})
            press(button);
        VERIFY_SHOWS("I hope you enjoyed the game. Come back soon.");
    }

    void manyTrialsAreSavedAllOrNone() {
        TestWindow parlour;
        for (const auto& [tab, count] : {std::pair("Dice", 100), std::pair("Lab", 30)}) {
            const QString button = (count == 100 ? "Roll " : "Draw ") + QString::number(count);
            const std::size_t before = parlour.finished().size();
            parlour.database.runScript(
                "CREATE TEMP TRIGGER fault BEFORE INSERT ON history WHEN (SELECT count(*) FROM history) = " +
                std::to_string(before + count - 1) + " BEGIN SELECT raise(ABORT, ''); END");
            openTab(tab);
            press(button);
            VERIFY_SHOWS("cannot be used");
            QCOMPARE(parlour.finished().size(), before);
            parlour.database.runScript("DROP TRIGGER fault");
            press(button);
            QCOMPARE(parlour.finished().size(), before + count);
        }
    }

    void abandoningAsksFirst() {
        const TestWindow parlour;
        press("Start game");
        press("Abandon game");
        press("Cancel");
        QVERIFY(parlour.matches.unfinished("card-drop"));
        key(Qt::Key_N, Qt::ControlModifier);
        press("Abandon");
        VERIFY_SHOWS("Welcome to the Game");
        QVERIFY(!parlour.matches.unfinished("card-drop"));
        QVERIFY(parlour.finished().empty());
    }

    void fruitDiceTakesTurns() {
        TestWindow parlour;
        openTab("Fruit Dice");
        press("Add a seat");
        press("Roll");
        VERIFY_SHOWS("You rolled " +
                     std::to_string(parlour.matches.unfinished("fruit-dice")->seats[0].moves.at(0)) +
                     ": you ");
        VERIFY_SHOWS("Player Two, roll 1 of 10");
        key(Qt::Key_Return);
        parlour.open();
        VERIFY_SHOWS("Player One, roll 2 of 10");
        press("Roll all");
        const Match match = parlour.finished().at(0);
        QCOMPARE(match.moveCount(), 20U);
        VERIFY_SHOWS("Player Two: " + std::to_string(match.seats[1].score) + " points and ");
        VERIFY_SHOWS(rulesOf(gameType("fruit-dice")).describe(match).back().render());
        VERIFY_CONTAINS(exported(parlour),
                        MoveCodec(gameType("fruit-dice")).writeMoves(match.seats[1].moves));
    }

    void fruitDiceWaitsForPlayAgain() {
        const TestWindow parlour;
        openTab("Fruit Dice");
        QVERIFY(!canPress("Play again"));
        press("Roll all");
        QVERIFY(!canPress("Roll") && !canPress("Roll all"));
        QCOMPARE(nameOf(QApplication::focusWidget()), "Play again");
        press("Play again");
        VERIFY_SHOWS("Ten rolls each.");
        QVERIFY(!parlour.matches.unfinished("fruit-dice"));
        key(Qt::Key_Space);
        VERIFY_SHOWS("roll 2 of 10");
    }

    void diceBelongToTheirPlayer() {
        TestWindow parlour;
        openTab("Dice");
        fill("Dice", "5d8");
        key(Qt::Key_Return);
        const Seat seat = parlour.finished().at(0).seats[0];
        QCOMPARE(seat.moves.size(), 5U);
        VERIFY_SHOWS("Total: " + std::to_string(seat.score));
        choose("Player", "Player Two");
        QCOMPARE(find<QLineEdit>("Dice")->text(), "2d6");
        QCOMPARE(find<QAbstractButton>("2d6")->text(), "Two dice");
        QVERIFY(find<QAbstractButton>("2d6")->isChecked());
        press("d20");
        fill("Dice", "2d0");
        VERIFY_SHOWS("Character 3: A die needs at least 1 side.");
        press("Roll");
        QCOMPARE(parlour.finished().size(), 1U);
        QCOMPARE(parlour.players.all()[0].getRollable().getNotation(), "5d8");
        QCOMPARE(parlour.players.all()[1].getRollable().getNotation(), "d20");
        fill("Dice", "4d6kh3");
        press("Roll");
        VERIFY_SHOWS(" (dropped)");
        VERIFY_CONTAINS(exported(parlour), ",," + std::to_string(seat.score) + ",5d8,");
    }

    void rockPaperScissorsTakesButtonsKeysAndWords() {
        TestWindow parlour;
        openTab("Rock Paper Scissors");
        VERIFY_SHOWS("Welcome to Rock Paper Scissors!");
        key(Qt::Key_S);
        press("Paper");
        fill(throwField, "lizard");
        key(Qt::Key_Return);
        VERIFY_SHOWS("Please type rock, paper or scissors.");
        fill(throwField, " RoCk ");
        key(Qt::Key_Return);
        VERIFY_SHOWS("User picks: rock");

        const std::vector<Match> rounds = parlour.finished();
        QCOMPARE(rounds.size(), 3U);
        QCOMPARE(rounds[0].seats[0].moves[0], 3);
        const auto count = [&](Outcome outcome) { return parlour.finished({.outcome = outcome}).size(); };
        VERIFY_SHOWS(QString("Won %1 · Lost %2 · Tied %3")
                         .arg(count(Outcome::Win))
                         .arg(count(Outcome::Loss))
                         .arg(count(Outcome::Tie)));
        menu("Export history as text…");
        const QByteArray text = parlour.savedAs("history.txt");
        QCOMPARE(text.count('\n'), 4);
        QVERIFY(!screenText().contains("GAME HISTORY"));
        press("Recent rounds");
        VERIFY_SHOWS(text.trimmed());
    }

    void theChallengeOutlastsARestartAndEndsInAVerdict() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        for (int round = 0; round < 28; ++round)
            parlour.play("rock-paper-scissors", "learner", {{ann, "rock paper"}});
        parlour.open();
        openTab("Rock Paper Scissors");
        press("Rock");
        VERIFY_SHOWS("Won ");
        QVERIFY(!screenText().contains(" of 30"));
        press("Challenge the Learner");
        press("Rock");
        VERIFY_SHOWS("Round 29 of 30: the Learner leads by 29");
        parlour.open();
        VERIFY_SHOWS("Round 29 of 30: the Learner leads by 29");
        press("Rock");
        VERIFY_SHOWS("The Learner won the challenge by 30.\nThat is probably more than luck");
        press("Play again");
        VERIFY_SHOWS("Can you be ahead after 30 rounds?");
        QVERIFY(!screenText().contains("won the challenge"));

        // Throwing on begins the next challenge, and the verdict stays for a few rounds.
        for (int round = 0; round < 35; ++round)
            press("Rock");
        VERIFY_SHOWS("Round 5 of 30");
        VERIFY_SHOWS("won the challenge");
        press("Rock");
        QVERIFY(!screenText().contains("won the challenge"));
    }

    void theLearnerKnowsAPlayerAcrossLaunchesUntilToldToForget() {
        TestWindow parlour;
        openTab("Rock Paper Scissors");
        for (int round = 0; round < 12; ++round)
            press("Rock");
        parlour.open();
        press("Challenge the Learner");
        VERIFY_SHOWS("The Learner remembers 12 rounds of yours.\nYou picked rock 12 times out of 12.");
        press("Rock");
        VERIFY_SHOWS("Computer picks: paper");
        VERIFY_SHOWS("The Learner expected rock ");
        press("Recent rounds");
        VERIFY_SHOWS("Your lead is -1 after 1 round. Luck alone usually stays within ±2.");
        QCOMPARE(parlour.finished().back().setup, "learner");
        press("Forget me");
        parlour.open(); // it is still the opponent
        VERIFY_SHOWS("The Learner remembers 0 rounds of yours.\nThe Learner has found no habit");
        QCOMPARE(parlour.finished().size(), 13U);
    }

    void theTallyAndALosingRunAreOfOneOpponent() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        parlour.clock = currentTime() - 1200;
        for (int round = 0; round < 12; ++round)
            parlour.play("rock-paper-scissors", "random", {{ann, "rock scissors"}});
        parlour.open();
        openTab("Rock Paper Scissors");
        VERIFY_SHOWS("Won 12 · Lost 0 · Tied 0");
        press("Challenge the Learner");
        for (int round = 0; round < 5; ++round) {
            QVERIFY(!screenText().contains("losses running"));
            press("Rock");
        }
        VERIFY_SHOWS("Won 0 · Lost 5 · Tied 0");
        VERIFY_SHOWS("5 losses running. Luck alone does that in 0.4% of sessions of 5 rounds.");
    }

    void forgettingDoesNotGoByTheClock() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        const std::int64_t today = parlour.clock;
        const auto playAndForget = [&](std::int64_t time) {
            parlour.clock = time;
            parlour.play("rock-paper-scissors", "learner", {{ann, "rock paper"}});
            Rival::forget(parlour.history, ann.getId());
        };
        playAndForget(today);
        playAndForget(currentTime() + 86'400LL * 3650);
        parlour.clock = today - 86'400;
        parlour.play("rock-paper-scissors", "learner", {{ann, "paper paper"}});
        parlour.open();
        openTab("Rock Paper Scissors");
        press("Rock");
        parlour.open();
        press("Challenge the Learner");
        VERIFY_SHOWS("The Learner remembers 2 rounds of yours.");
    }

    void aRollThatCannotBeSavedSaysWhyAfterEnterToo() {
        TestWindow parlour;
        openTab("Dice");
        parlour.database.runScript("PRAGMA query_only = ON");
        fill("Dice", "2d6");
        key(Qt::Key_Return);
        VERIFY_SHOWS("read-only");
        QVERIFY(parlour.finished().empty());
    }

    void aSecondClickPlaysOnAtOnce() {
        const TestWindow parlour;
        openTab("Dice");
        for (int click = 0; click < 5; ++click)
            press("Roll");
        QCOMPARE(parlour.finished().size(), 5U);
    }
};

QTEST_MAIN(Guarded<GamesTest>)

} // namespace games_suite

#include "games_test.moc"
