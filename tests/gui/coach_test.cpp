#include "core/games/five_dice/five_dice.h"
#include "core/games/move_codec.h"
#include "gui/common/colours.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QApplication>

namespace coach_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// 224 points. The other has 200, and only Chance open.
const QString leosCard =
    "11346 ones 22246 twos 33346 threes 12444 fours 12555 fives 12666 sixes 44455 three-alike 44446 four-alike "
    "22333 full-house 12346 short-run 23456 long-run 12346 five-alike 34556 chance";
const QString miasCard =
    "11146 ones 12246 twos 33346 threes 12446 fours 12555 fives 12666 sixes 44466 three-alike 45555 four-alike "
    "22333 full-house 12346 short-run 23456 long-run 12346 five-alike";

std::string firstTurns(const QString& card, int turns) {
    return card.section(' ', 0, 2 * turns - 1).toStdString();
}

/// Which of those buttons have gold on them.
QString lit(const QStringList& names) {
    QStringList found;
    for (const QString& name : names) {
        const QImage picture =
            find<QAbstractButton>(name)->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        if (std::count(pixels, pixels + picture.sizeInBytes() / sizeof(QRgb), colours::gold.rgb()) > 0)
            found << name;
    }
    return found.join(", ");
}

void resume(TestWindow& parlour, const std::vector<std::pair<Player, std::string>>& seats) {
    parlour.play("five-dice", "", seats);
    parlour.settings.setValue("window/tab", "five-dice");
    parlour.open();
}

/// Mia needs 25, and has 2 3 4 5 6 with one roll left.
void resumeLastTurn(TestWindow& parlour, const Player& mia) {
    resume(parlour, {{parlour.add("Leo"), leosCard.toStdString()},
                     {mia, miasCard.toStdString() + " 11123 keep-none 23456"}});
}

std::string movesOf(const Match& match, std::size_t seat) {
    return MoveCodec(fiveDiceType()).writeSeat(match.seats.at(seat));
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void theDiceToKeepLightUpAndOnePressTakesThem() {
        TestWindow parlour(false);
        resumeLastTurn(parlour, parlour.add("Mia"));
        const QStringList dice{"Die 1", "Die 2", "Die 3", "Die 4", "Die 5", "Chance"};
        VERIFY_SHOWS("You need 25 to win");
        press("Die 1");
        QCOMPARE(lit(dice), "");
        press("Hint"); // perhaps before the coach has come
        VERIFY_SHOWS(
            "Keep the three lit dice.\nThen two dice must make 10 or more. That is 6 rolls in 36, and 4 more would tie.");
        VERIFY_SHOWS("The dice show 2 (kept), 3, 4 (lit), 5 (lit), 6 (lit)");
        VERIFY_SHOWS("Chance of winning from here: Leo 77.8%, Mia 22.2%");
        VERIFY_SHOWS("Mia’s chance of winning after each choice: Keep 4 5 6 22 in 100; Keep 5 6 21 in 100;");
        QCOMPARE(lit(dice + QStringList{"Roll"}), "Die 3, Die 4, Die 5");
        key(Qt::Key_Space);
        VERIFY_CONTAINS(movesOf(parlour.matches.unfinished("five-dice").value(), 1), "23456 keep-456 ");
        VERIFY_SHOWS("4 (kept), 5 (kept), 6 (kept)");
        QVERIFY(!canPress("Keep and roll") && lit(dice).isEmpty());
    }

    void onlyTheAdvisedBoxIsGoldAndAZeroIsCalledAZero() {
        TestWindow parlour(false);
        resume(parlour,
               {{parlour.add("Mia"), firstTurns(miasCard, 10) + " 11123 keep-none 11123 keep-none 11224"}});
        const QStringList boxes{"Long run", "Five alike", "Chance"};
        QCOMPARE(nameOf(QApplication::focusWidget()), "Chance");
        QCOMPARE(lit(boxes), "");
        key(Qt::Key_Question);
        VERIFY_SHOWS("Put 0 in Five alike.\nA zero costs least in Five alike");
        VERIFY_SHOWS("after each choice: 0 in Five alike ");
        key(Qt::Key_Up);
        QCOMPARE(lit(boxes), "Five alike");
        press("Put it there");
        VERIFY_SHOWS("Mia put 0 in Five alike.");
    }

    void theOnlyMoveIsShownAndIsNoHelp() {
        TestWindow parlour(false);
        resume(parlour,
               {{parlour.add("Leo"), leosCard.toStdString()},
                {parlour.add("Mia"), miasCard.toStdString() + " 11123 keep-none 11123 keep-none 45566"}});
        press("Hint");
        VERIFY_SHOWS("Put 26 in Chance.\nThat makes your total 226, and wins the game.");
        auto* hint = find<QAbstractButton>("Hint");
        press("Put it there");
        hint->click();
        QVERIFY(!parlour.finished().at(0).wasHelped() && canPress("Play again"));
    }

    void inPigTheButtonLightsUp() {
        TestWindow parlour(false);
        parlour.play("pig", "50", {{parlour.add("Ann"), "6 6 6 5"}, {parlour.add("Bob"), ""}});
        parlour.open();
        openTab("Pig");
        QCOMPARE(lit({"Roll", "Hold"}), "Roll");
        press("Hint");
        VERIFY_SHOWS(
            "Hold now.\nOne roll in 6 loses your 23. The other five add 4 on average.\nHold: wins 72 games in 100. Roll: wins 70 games in 100.");
        QCOMPARE(lit({"Roll", "Hold"}), "Hold");
        key(Qt::Key_Space);
        QCOMPARE(parlour.matches.unfinished("pig")->seats[0].score, 23);
        QCOMPARE(lit({"Roll", "Hold"}), "Roll");
    }

    void theBarComesAtHalfWayForAnyNumberOfSeats() {
        for (const std::size_t seats : {2, 4, 6}) {
            TestWindow parlour(false);
            std::vector<std::pair<Player, std::string>> table;
            while (table.size() < seats)
                table.emplace_back(parlour.add(std::string(1, static_cast<char>('A' + table.size()))),
                                   firstTurns(miasCard, 7));
            table.back().second = firstTurns(miasCard, 6) + " 44466";
            resume(parlour, table);
            VERIFY_SHOWS("Expected final score");
            for (const char* box : {"Chance", "Five alike", "Chance", "Long run"}) {
                press(box);
                press("Take back");
            }
            press("Three alike");
            QVERIFY(!screenText().contains("Chance of winning")); // it could still be taken back
            press("Roll");
            VERIFY_SHOWS("Chance of winning from here: A ");
            VERIFY_SHOWS(QString("Line chart. A’s chance of winning went from %1%")
                             .arg(100.0 / static_cast<double>(seats), 0, 'g', 3));
            VERIFY_SHOWS("if everybody plays on for points");
            QVERIFY(!screenText().contains("Expected final score") && !parlour.widget()->grab().isNull());
        }
    }

    void perfectPlaysTheEndingToWinThoughItIsSkippedAtOnce() {
        TestWindow parlour(false);
        const std::string leo = QString(leosCard).replace("34556 chance", "55566 chance").toStdString();
        resume(parlour, {{parlour.add("Leo"), leo},
                         {computerAt(Skill::Perfect, 1), miasCard.toStdString() + " 11123 keep-none 23456"}});
        VERIFY_CONTAINS(screenText(), "Perfect needs 29 to win");
        press("Skip");
        VERIFY_SHOWS("Luck or skill?");
        VERIFY_CONTAINS(movesOf(parlour.finished().at(0), 1), "23456 keep-56 ");
        VERIFY_SHOWS("Played to win ");
        choose("Whose game", "Perfect");
        VERIFY_SHOWS(
            "Turn 13: of 2 3 4 5 6, you kept 5 6. That gave up 0.5 points, but it was played to win.");
    }

    void theTutorGoesByTheChanceInTheEnding() {
        TestWindow parlour(false);
        resumeLastTurn(parlour, parlour.add("Mia"));
        VERIFY_SHOWS("Chance of winning");
        press("Tutor");
        press("Chance");
        VERIFY_SHOWS("That choice would give up your last chance of winning.");
        press("Think again");
        for (const Qt::Key die : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5})
            key(die);
        press("Roll");
        VERIFY_SHOWS("That choice would cost you 14 games in 100.");
        key(Qt::Key_2);
        key(Qt::Key_3);
        press("Roll");
        VERIFY_CONTAINS(movesOf(parlour.matches.unfinished("five-dice").value(), 1), "23456 keep-56 ");
    }

    void theTutorIsEachPlayersOwnAtEveryTable() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        const Player bob = parlour.add("Bob");
        parlour.play("pig", "30", {{ann, "2"}, {bob, ""}});
        parlour.settings.setValue("coach/tutor", true); // as a release kept it, for everybody
        resume(parlour, {{ann, "12346"}, {bob, ""}});
        const auto tutor = [] { return find<QAbstractButton>("Tutor"); };
        openTab("Pig");
        QVERIFY(tutor()->isChecked());
        openTab("Five Dice");
        parlour.database.runScript("PRAGMA query_only = ON");
        press("Tutor");
        VERIFY_SHOWS("read-only");
        QVERIFY(tutor()->isChecked());
        parlour.database.runScript("PRAGMA query_only = OFF");
        press("Tutor");
        openTab("Pig");
        QVERIFY(!tutor()->isChecked());
        parlour.open();
        openTab("Pig");
        VERIFY_SHOWS("Chance of winning");
        QVERIFY(tutor()->text() == "Tutor for Ann" && !tutor()->isChecked());
        press("Hold");
        QVERIFY(tutor()->text() == "✓ Tutor for Bob" && tutor()->isChecked());
        QVERIFY(!parlour.matches.unfinished("pig")->wasHelped());
    }

    void tryAgainPutsEachPositionBackOnTheTable() {
        TestWindow parlour(false);
        resumeLastTurn(parlour, parlour.add("Mia"));
        press("Chance");
        VERIFY_SHOWS("Points. Leo: Start 255, Dice +84, Own mistakes −115, End 224. Mia: Start 255, ");
        VERIFY_SHOWS("In the ending, Mia’s mistakes cost ");
        choose("Whose game", "Mia");
        VERIFY_SHOWS("Turn 13: you put 2 3 4 5 6 in Chance. It cost 22 games in 100.");
        const std::string before = parlour.csv();
        for (int round = 0; round < 5; ++round) {
            press("Try again");
            VERIFY_SHOWS("Try again: 1 of 3");
            VERIFY_SHOWS("You need 25 to win");
            key(Qt::Key_Space); // one tap too many is no answer
            for (const char* giveaway :
                 {"(lit)", "in 100", "It cost", "Hint", "Tutor", "Abandon", "Take back"})
                QVERIFY2(!screenText().contains(giveaway), giveaway);
            for (const char* die : {"Die 3", "Die 4", "Die 5"})
                press(die);
            press(round == 0 ? "Chance" : "Roll");
            VERIFY_SHOWS(QString(round == 0 ? "There is a better choice." : "Yes, that is the best choice.") +
                         "\nKeep the three lit dice. Then two dice");
            QCOMPARE(screenText().contains("Your try, “20 in Chance”, costs 22 games in 100."), round == 0);
            VERIFY_SHOWS("In the game:\nTurn 13: you put 2 3 4 5 6 in Chance.");
            press("Next");
            VERIFY_SHOWS("Try again: 2 of 3");
            QVERIFY(screenText().contains("What would you do?") &&
                    !screenText().contains("after each choice"));
            if (round < 2) {
                press("Chance");
                press("Next");
                VERIFY_SHOWS("Try again: 3 of 3");
                press("Chance");
            }
            round < 2 ? press("Done") : round == 2 ? press("Close") : key(Qt::Key_Escape);
            VERIFY_SHOWS("Luck or skill?");
            QVERIFY(canPress("Play again") && QApplication::focusWidget()->isVisible());
        }
        QVERIFY(parlour.csv() == before && !parlour.matches.unfinished("five-dice"));
        press("Try again");
        key(Qt::Key_F2);
        VERIFY_SHOWS("The highest total wins.");
    }

    void aComputersOrADeletedPlayersChoiceIsTriedFromTheHistory() {
        TestWindow parlour(false);
        const Player leo = parlour.add("Leo");
        parlour.play("five-dice", "",
                     {{leo, leosCard.toStdString()},
                      {computerAt(Skill::Gentle, 1), miasCard.toStdString() + " 23456 chance"}});
        parlour.players.remove(leo.getId());
        parlour.open();
        openTab("History");
        VERIFY_SHOWS("Score card. Deleted player: Ones 2, Twos 6");
        press("Review…");
        VERIFY_SHOWS("Choices to try again");
        for (const QString seat : {"Deleted player", "Gentle"}) {
            choose("Whose game", seat);
            press("Try again");
            VERIFY_SHOWS(seat + ", two rolls left");
            press("Chance");
            VERIFY_SHOWS("There is a better choice.");
            press("Close");
            VERIFY_SHOWS("Luck or skill?");
        }
    }

    void aChoiceInADecidedGameIsNeitherScoldedNorCalledWinning() {
        TestWindow parlour(false);
        const std::string leo =
            QString(leosCard).replace("12346 five-alike", "66666 five-alike").toStdString();
        resume(parlour, {{parlour.add("Leo"), leo}, {parlour.add("Mia"), miasCard.toStdString() + " 11123"}});
        press("Hint");
        VERIFY_SHOWS("Your chance of winning has gone, so this goes for points.");
        press("Tutor");
        press("Chance");
        VERIFY_SHOWS("Luck or skill?");
        choose("Whose game", "Mia");
        VERIFY_SHOWS("points, but the game was already decided.");
    }

    void aTrifleIsNotOfferedAgain() {
        TestWindow parlour(false);
        parlour.play("pig", "100",
                     {{parlour.add("Ann"), "5 5 5 5 hold 6 6 6 2 hold 6 6 6 3 hold 6 6 6 3 hold 6 6 6"},
                      {parlour.add("Bob"), "1 1 1 1"}});
        parlour.open();
        openTab("History");
        VERIFY_SHOWS("Ann wins");
        press("Review…");
        VERIFY_SHOWS("Own mistakes ");
        VERIFY_SHOWS("No mistake cost more than a trifle.");
        QVERIFY(!canPress("Try again"));
    }
};

QTEST_MAIN(Guarded<CoachTest>)

} // namespace coach_suite

#include "coach_test.moc"
