#include "core/lessons/lesson_key.h"
#include "core/storage/class_store.h"
#include "tests/support/simulated_player.h"
#include "tests/support/store.h"

#include <QTest>

namespace puzzles_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// A "y" for each that was solved and an "n" for each that was missed, all on day 0.
PuzzleRecord recordOf(const std::string& results) {
    PuzzleRecord record;
    for (const char result : results)
        record.tries.push_back({.game = "pig", .isSolved = result == 'y'});
    return record;
}

Advice adviceOf(const ChoicePuzzle& puzzle) {
    return puzzle.coach.advise(Play(gameType(puzzle.match.game), puzzle.match).position());
}

/// Ann, who is well past the first level, holds on 2 and then on 3 in a race to 30, and loses.
Match timidGame(Store& store, const Player& ann) {
    for (const PuzzleTry& go : recordOf(std::string(20, 'y')).tries)
        PuzzleStore(store.database).add(ann.getId(), go);
    return store.play("pig", "30",
                      {{ann, "2 hold 3 hold"}, {computerAt(Skill::Gentle, 1), "6 6 hold 6 6 6"}});
}

/// Does that day's five, and gives the own choices among them.
std::vector<OwnChoice> doFive(Store& store, const Player& player, std::int64_t day, bool solvesOwn) {
    std::vector<OwnChoice> own;
    PuzzleStore puzzles(store.database);
    for (std::size_t number = 0; number < PuzzleRecord::inADay; ++number) {
        PuzzleTry go =
            tryOf(nextPuzzle(store.history, player, {puzzles.triesOf(player.getId())}, day), day, true);
        if (!go.own.matchId.empty()) {
            go.isSolved = solvesOwn;
            own.push_back(go.own);
        }
        puzzles.add(player.getId(), go);
    }
    return own;
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelRisesFastAtFirstAndStaysInItsRange() {
        QCOMPARE(recordOf("").level(), 1);
        QCOMPARE(recordOf("yyyy").level(), 3);
        QCOMPARE(recordOf("nyyyy").level(), 2);
        QCOMPARE(recordOf("yyyynyyynyyy").level(), 3);
        QCOMPARE(recordOf(std::string(99, 'n') + "yyyy").level(), 2);
        QCOMPARE(recordOf(std::string(99, 'y')).level(), PuzzleRecord::topLevel);
        QCOMPARE(recordOf(std::string(99, 'y') + "nn").level(), PuzzleRecord::topLevel - 1);
    }

    void theLevelComesToRestAtThreeInFour() {
        for (const int ability : {3, 5, 8}) {
            Random random(ability);
            PuzzleRecord record;
            while (record.tries.size() < 1000)
                record.tries.push_back(
                    {.game = "", .isSolved = random.below(100) < 75 + 10 * (ability - record.level())});
            QVERIFY2(std::abs(record.solved() - 750) <= 15, qPrintable(QString::number(record.solved())));
        }
    }

    // puzzle_benchmark does the same with more players and more days.
    void aStrongPlayerClimbsAndAWeakOneStays() {
        Store store;
        const Player ann = store.add("Ann");
        const auto levelOf = [&](SimulatedPlayer solver) {
            PuzzleRecord record;
            for (std::int64_t number = 0; number < 30; ++number) {
                const Puzzle puzzle = nextPuzzle(store.history, ann, record, number / 5);
                record.tries.push_back(tryOf(puzzle, number / 5, solver.triesAt(puzzle)));
            }
            return record.level();
        };
        QVERIFY(levelOf({3, 0.5}) <= 2);
        QVERIFY(levelOf({0.3, 0.97}) >= 6);
    }

    void aChoiceThatIsNearlyAsGoodSolves() {
        const Advice points{{.name = {}, .amount = {}, .costly = 3}, {{1, 200}, {2, 199.3}, {3, 199.2}}};
        QVERIFY(solves(points, 1) && solves(points, 2) && !solves(points, 3));
        QCOMPARE(qRound(leadOfBest(points) * 30), 8);
        QVERIFY(!solves({winningScale(), {{1, 0.001}, {2, 0}}}, 2));
    }

    void inAMadePositionTheTemptingChoiceIsClearlyWrong() {
        Store store;
        const Player ann = store.add("Ann");
        Random random(1);
        for (const GameType* type : gamesWithPuzzles()) {
            std::map<int, double> leads;
            std::set<int> best;
            for (int number = 0; number < 12; ++number) {
                const int level = number % 2 == 0 ? 1 : PuzzleRecord::topLevel;
                const ChoicePuzzle puzzle = makeChoicePuzzle(*type, ann, level, random).value();
                const Play play(*type, puzzle.match);
                const Advice advice = adviceOf(puzzle);
                QCOMPARE(puzzle.match.seats.at(play.turn()->seat).playerId, ann.getId());
                QVERIFY(advice.cost(puzzle.tempting) >= advice.scale.costly);
                // For a child, the rule of thumb of the second computer is enough.
                QVERIFY(level > 1 || solves(advice, type->computers.at(1).act(play.position(), random)));
                leads[level] += leadOfBest(advice);
                best.insert(advice.ranking.front().action);
            }
            QVERIFY(leads[1] > 1.5 * leads[PuzzleRecord::topLevel]);
            QVERIFY(best.size() > 1);
        }
    }

    void aQuestionHasFreshNumbersAndMarksItself() {
        Random random(1);
        for (int level = 1; level <= PuzzleRecord::topLevel; ++level) {
            std::set<std::string> answers;
            for (std::size_t earlier = 0; earlier < 8; ++earlier) {
                const QuestionPuzzle puzzle = makeQuestionPuzzle(level, earlier, random).value();
                const quiz::Task& task = *puzzle.task;
                QVERIFY(task.hasAnswer && task.parts() == 1 && !task.working.empty());
                QVERIFY(level > 2 ||
                        (task.blanks.empty() && !asText(task.working[0].render()).contains('/')));
                // What is pictured is what is asked about.
                QCOMPARE(quiz::solve(task.question, scenarioOf(puzzle.lesson)).answer.render(),
                         task.answer.render());
                answers.insert(task.answer.render());
            }
            QVERIFY(answers.size() >= 4);
        }
    }

    void theNextPuzzleStaysUntilItIsTried() {
        Store store;
        const Player ann = store.add("Ann");
        const auto movesOn = [&](const PuzzleRecord& record, std::int64_t day) {
            return std::get<ChoicePuzzle>(nextPuzzle(store.history, ann, record, day)).match.seats[0].moves;
        };
        QCOMPARE(movesOn({}, 7), movesOn({}, 7));
        QVERIFY(movesOn({}, 7) != movesOn({}, 8));
        QVERIFY(movesOn({}, 0) != movesOn(recordOf("ynynynynyn"), 0));
    }

    void ownChoicesComeCostliestFirstAndAreTheirOwn() {
        Store store;
        const Player ann = store.add("Ann");
        const Match match = timidGame(store, ann);
        store.play("pig", "30", {{store.add("Bob"), "2 hold"}, {ann, "6 6 6 6 6"}});
        double last = 1;
        int timid = 0;
        for (const OwnChoice& choice : costliestChoices(store.history, ann.getId(), 5)) {
            const ChoicePuzzle puzzle = puzzleOf(store.history, choice).value();
            const double cost = adviceOf(puzzle).cost(puzzle.tempting);
            QVERIFY(cost <= std::exchange(last, cost) && !solves(adviceOf(puzzle), puzzle.tempting));
            QCOMPARE(puzzle.match.seats.at(Play(gameType("pig"), puzzle.match).turn()->seat).playerId,
                     ann.getId());
            timid += choice.matchId == match.id && puzzle.tempting != leaveToChance;
        }
        QCOMPARE(timid, 2);
    }

    void aRunOfRashRollsIsOnePuzzle() {
        Store store;
        const Player ann = store.add("Ann");
        std::string toTheGoal;
        for (int roll = 0; roll < 6; ++roll)
            toTheGoal += "6 6 5 ";
        store.play("pig", "100", {{ann, "6 6 6 6 6 6 6 6 6 6 6 6 1"}, {store.add("Bob"), toTheGoal}});
        QCOMPARE(costliestChoices(store.history, ann.getId(), 5).size(), 1U);
    }

    void aMissReturnsTheNextDayAndASolvedOneLater() {
        Store store;
        const Player ann = store.add("Ann");
        timidGame(store, ann);
        const std::vector<OwnChoice> both = doFive(store, ann, 100, false);
        QCOMPARE(both.size(), 2U);
        QVERIFY(doFive(store, ann, 100, false).empty());
        QVERIFY(std::ranges::is_permutation(doFive(store, ann, 101, true), both));
        for (const std::int64_t day : {102, 104, 105, 120, 121})
            QCOMPARE(doFive(store, ann, day, true).size(), day == 105 || day == 121 ? 2U : 0U);
    }

    void atTheFirstLevelOneOwnChoiceIsEnough() {
        Store store;
        const Player ann = store.add("Ann");
        timidGame(store, ann);
        store.database.run("DELETE FROM puzzles");
        QCOMPARE(doFive(store, ann, 1, false).size(), 1U);
    }

    void missesComeFirstAndRestAfterThreeRunning() {
        const OwnChoice solved{"a", 1};
        const OwnChoice missed{"b", 1};
        PuzzleRecord record{{{1, "pig", solved, true}, {8, "pig", missed, false}, {9, "pig", missed, false}}};
        QVERIFY(record.dueOn(10) == std::vector({missed, solved}));
        record.tries.push_back({10, "pig", missed, false});
        QVERIFY(record.dueOn(25) == std::vector({solved}));
        QVERIFY(record.dueOn(26) == std::vector({missed, solved}));
    }

    void aDeletedMatchTakesItsPuzzlesAlong() {
        Store store;
        const Player ann = store.add("Ann");
        timidGame(store, ann);
        QCOMPARE(doFive(store, ann, 1, false).size(), 2U);
        store.history.remove(store.history.keysOf(ann.getId(), "pig"));
        QVERIFY(doFive(store, ann, 2, false).empty());
    }

    void puzzlesAreNoMatchesAndFollowTheirPlayer() {
        Store store;
        PuzzleStore puzzles(store.database);
        Player ann = store.add("Ann");
        Player twin = store.add("Anne");
        const Player bob = store.add("Bob");
        for (const Player& player : {ann, twin, bob})
            puzzles.add(player.getId(), {1, "pig", {}, true});
        QVERIFY(store.finished().empty());
        ann.setPortrait({3, 0});
        twin.setPortrait({4, 2});
        for (const Player& player : {ann, twin})
            store.players.update(player);
        store.players.setChosen({twin.getId(), bob.getId()});

        store.players.merge(ann.getId(), twin.getId());
        QCOMPARE(puzzles.triesOf(ann.getId()).size(), 2U);
        QVERIFY(store.players.all().front().getPortrait() == Portrait({3, 2}));
        QCOMPARE(store.players.chosen(), std::vector({ann.getId(), bob.getId()}));

        store.players.remove(ann.getId());
        puzzles.add(ann.getId(), {2, "pig", {}, true});
        QCOMPARE(store.players.chosen(), std::vector({bob.getId()}));
        QCOMPARE(store.database.integer("SELECT count(*) FROM puzzles"), 1);
        ClassStore(store.database).erase({bob.getId()}, false);
        QCOMPARE(store.database.integer("SELECT count(*) FROM puzzles"), 0);
        QCOMPARE(store.database.integer("SELECT sum(colour + picture + chosen) FROM players"), 0);
    }
};

QTEST_APPLESS_MAIN(Guarded<PuzzlesTest>)

} // namespace puzzles_suite

#include "puzzles_test.moc"
