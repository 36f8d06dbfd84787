#include "core/puzzles/daily_five.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QDate>
#include <QPushButton>

#include <algorithm>

namespace puzzles_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

struct Puzzler : TestWindow {
    explicit Puzzler(const std::function<void(Puzzler&)>& fill = {}) : TestWindow(false) {
        players.addStartersIfNew();
        if (fill)
            fill(*this);
        settings.setValue("window/tab", "home");
        open();
    }

    [[nodiscard]] std::vector<PuzzleTry> tries(std::size_t player = 0) {
        return PuzzleStore(database).triesOf(players.all().at(player).getId());
    }

    /// Goes on to the first player's next puzzle, and gives it.
    Puzzle goOn() {
        press("Next puzzle");
        if (!QTest::qWaitFor([] {
                return screenText().contains("What would you do?") || canPress("Give up and see the answer");
            }))
            failCase("No puzzle came");
        return nextPuzzle(history, players.all().front(), {tries()}, QDate::currentDate().toJulianDay());
    }
};

/// The button of the best choice in a puzzle of Pig, or of the other.
QString buttonOf(const Puzzle& puzzle, bool isBest) {
    const auto& choice = std::get<ChoicePuzzle>(puzzle);
    const Advice advice = choice.coach.advise(Play(gameType("pig"), choice.match).position());
    return asText(choice.coach.coach()->nameOf(advice.ranking.at(isBest ? 0 : 1).action).render());
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void fiveArePlayedSavedAndShownAndMoreCanFollow() {
        Puzzler parlour([](Puzzler& home) {
            home.play("pig", "100",
                      {{home.players.all().front(), "5 4"}, {computerAt(Skill::Gentle, 1), ""}});
        });
        const std::optional<Match> open = parlour.matches.unfinished("pig");
        VERIFY_SHOWS("Roll or hold?");
        const Puzzle first = parlour.goOn();
        QVERIFY(!canPress("Next puzzle") && !screenText().contains("in 100"));
        press(buttonOf(first, true));
        VERIFY_SHOWS("Yes, that is the best choice.");
        VERIFY_SHOWS("One roll in 6 loses your");
        QTRY_COMPARE(nameOf(QApplication::focusWidget()), "Next puzzle");
        find<QPushButton>(buttonOf(first, false))->click(); // only the first go counts
        VERIFY_SHOWS("There is a better choice.");
        VERIFY_SHOWS("Solved today: 1 of 1.");

        for (int number = 2; number <= 5; ++number) {
            const Puzzle puzzle = parlour.goOn();
            if (const auto* question = std::get_if<QuestionPuzzle>(&puzzle)) {
                press(asText(std::ranges::find(question->task->choices, number == 3, &quiz::Choice::isRight)
                                 ->name.render()));
                press("Check");
            } else {
                static_cast<QAbstractButton*>(QApplication::focusWidget())->click();
            }
        }
        QVERIFY(parlour.tries().at(2).isSolved && !parlour.tries().at(4).isSolved);
        const QString solved = QString::number(PuzzleRecord{parlour.tries()}.solved());
        VERIFY_SHOWS("That was today’s five, and you solved " + solved);
        press("Leave the puzzles");
        VERIFY_SHOWS("Done for today!");
        QCOMPARE(nameOf(QApplication::focusWidget()), "Next puzzle");
        parlour.open();
        VERIFY_SHOWS("Solved today: " + solved + " of 5.");
        parlour.goOn();
        key(Qt::Key_Escape);
        QVERIFY(canPress("Play Pig"));

        QVERIFY(parlour.finished().empty() && parlour.matches.unfinished("pig") == open);
        openTab("Players");
        VERIFY_SHOWS("Solved " + solved + " of 5");
    }

    void aMistakeFromTheirOwnGameComesBack() {
        Puzzler parlour([](Puzzler& home) {
            home.play("pig", "30",
                      {{home.players.all().front(), "2 hold"}, {computerAt(Skill::Gentle, 1), "6 6 6 6 6"}});
        });
        press(buttonOf(parlour.goOn(), true));
        parlour.goOn();
        VERIFY_SHOWS("From one of your own games");
        QVERIFY(!screenText().contains("You held"));
        press("Hold");
        VERIFY_SHOWS("You held on 2, level at 0 to 0.");
        const OwnChoice missed = parlour.tries().at(1).own;

        parlour.database.run("UPDATE puzzles SET day = day - 1");
        parlour.open();
        VERIFY_SHOWS("Solved today: 0 of 0.");
        parlour.goOn();
        static_cast<QAbstractButton*>(QApplication::focusWidget())->click();
        parlour.goOn();
        press("Roll");
        QVERIFY(parlour.tries().at(3).own == missed && parlour.tries().at(3).isSolved);
    }

    void nothingIsSaidOfAGoThatCouldNotBeSaved() {
        Puzzler parlour;
        const QString best = buttonOf(parlour.goOn(), true);
        parlour.database.runScript("PRAGMA query_only = ON");
        for (int round = 0; round < 5; ++round) {
            find<QPushButton>(best)->click();
            VERIFY_SHOWS("parlour.db");
            QVERIFY(!screenText().contains("best choice") && !canPress("Next puzzle"));
        }
        parlour.database.runScript("PRAGMA query_only = OFF");
        find<QPushButton>(best)->click();
        VERIFY_SHOWS("Yes, that is the best choice.");
        QCOMPARE(parlour.tries().size(), 1U);
    }

    void eachPlayerHasTheirOwnAndADeletedOneLeavesTheDesk() {
        Puzzler parlour([](Puzzler& home) {
            home.players.setChosen({home.add("Ann").getId(), home.add("Bob").getId()});
        });
        choose("Whose puzzles", "Bob");
        parlour.goOn();
        press("Hold");
        QCOMPARE(parlour.tries(2).size() * 10 + parlour.tries(3).size(), 1U);
        openTab("Players");
        clickRow("Players", 1);
        press("Delete player…");
        press("Delete");
        openTab("Home");
        QVERIFY(canPress("Play Pig"));
        VERIFY_SHOWS("Ann, level 1. Solved today: 0 of 0.");
        QCOMPARE(parlour.database.integer("SELECT count(*) FROM puzzles"), 0);
    }

    void aPuzzleThatCouldNotBeMadeIsTriedAgainOrLeft() {
        Puzzler parlour(
            [](Puzzler& home) { home.database.runScript("ALTER TABLE puzzles RENAME day TO hidden"); });
        press("Next puzzle");
        QTRY_VERIFY(canPress("Next puzzle"));
        VERIFY_SHOWS("parlour.db");
        parlour.database.runScript("ALTER TABLE puzzles RENAME hidden TO day");
        parlour.goOn();
        parlour.database.runScript("ALTER TABLE puzzles RENAME day TO hidden");
        parlour.open();
        press("Next puzzle");
        QTRY_VERIFY(canPress("Next puzzle"));
        openTab("Players");
        for (int left = 2; left > 0; --left) {
            press("Delete player…");
            press("Delete");
        }
        openTab("Home");
        VERIFY_SHOWS("Type a name to get some puzzles.");
    }

    void withoutAnyPlayerItAsksForAName() {
        Puzzler parlour([](Puzzler& home) {
            for (const Player& player : home.players.all())
                home.players.remove(player.getId());
        });
        VERIFY_SHOWS("Type a name to get some puzzles.");
        QVERIFY(!canPress("Next puzzle"));
        fill("Who’s playing?", "Mia");
        press("Join in");
        parlour.goOn();
        VERIFY_SHOWS("Mia’s turn");
    }
};

QTEST_MAIN(Guarded<PuzzlesTest>)

} // namespace puzzles_suite

#include "puzzles_test.moc"
