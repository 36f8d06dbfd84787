#include "core/exchange/history_import.h"
#include "core/games/five_dice/five_dice.h"
#include "core/games/five_dice/patterns.h"
#include "core/games/move_codec.h"
#include "core/games/play.h"
#include "core/games/rules.h"
#include "core/statistics/class_view.h"
#include "core/statistics/history_listing.h"
#include "tests/support/store.h"

#include <QTest>

namespace five_dice_suite {

using namespace parlour;
using namespace parlour::five_dice;
using namespace parlour::test;

namespace {

const GameType& game = fiveDiceType();

/// They score 190, and leave Chance open.
const std::string twelveTurns =
    "13356 keep-33 23334 keep-none 11256 ones 12346 twos 12346 threes 12346 fours 12356 fives 12366 sixes "
    "33344 three-alike 12346 four-alike 22333 full-house 12346 short-run 23456 long-run 55555 five-alike";

DiceSet dice(const std::string& word) {
    return diceOf(MoveCodec(game).readMoves(word).at(0));
}

Box box(const std::string& id) {
    return boxOf(MoveCodec(game).readMoves(id).at(0)).value();
}

Match matchOf(const std::vector<std::string>& seats) {
    Match match = game.newMatch("");
    for (const std::string& moves : seats)
        match.seats.push_back(
            {std::to_string(match.seats.size()), {"Zoë", ""}, MoveCodec(game).readMoves(moves)});
    return match;
}

Card cardAfter(const std::string& moves) {
    return FiveDicePosition::of(Play(game, matchOf({moves})).position()).card(0);
}

std::string importRow(Store& store, const std::string& score, const std::string& moves) {
    const QString path = store.folder.filePath("in.csv");
    writeFile(
        path,
        QByteArray::fromStdString(
            "match_id,finished_at,game,seat,player_id,first_name,last_name,outcome,score,setup,moves\n" +
            newId() + ",2026-03-01T09:30:00Z,five-dice,1," + newId() + ",Ann,,," + score + ",," + moves));
    return importHistories(store.database, {path.toStdString()}).at(0).summary().render();
}

} // namespace

class FiveDiceTest : public QObject {
    Q_OBJECT

private slots:
    void eachBoxScoresWhatFitsIt_data() {
        QTest::addColumn<QString>("roll");
        QTest::addColumn<QList<int>>("points");
        const auto add = [](const char* roll, const QList<int>& points) {
            QTest::newRow(roll) << roll << points;
        };
        add("11256", {2, 2, 0, 0, 5, 6, 0, 0, 0, 0, 0, 0, 15});
        add("22445", {0, 4, 0, 8, 5, 0, 0, 0, 0, 0, 0, 0, 17});
        add("33356", {0, 0, 9, 0, 5, 6, 20, 0, 0, 0, 0, 0, 20});
        add("16666", {1, 0, 0, 0, 0, 24, 25, 25, 0, 0, 0, 0, 25});
        add("22555", {0, 4, 0, 0, 15, 0, 19, 0, 25, 0, 0, 0, 19});
        add("12346", {1, 2, 3, 4, 0, 6, 0, 0, 0, 30, 0, 0, 16});
        add("23345", {0, 2, 6, 4, 5, 0, 0, 0, 0, 30, 0, 0, 17});
        add("13456", {1, 0, 3, 4, 5, 6, 0, 0, 0, 30, 0, 0, 19});
        add("12356", {1, 2, 3, 0, 5, 6, 0, 0, 0, 0, 0, 0, 17});
        add("12345", {1, 2, 3, 4, 5, 0, 0, 0, 0, 30, 40, 0, 15});
        add("23456", {0, 2, 3, 4, 5, 6, 0, 0, 0, 30, 40, 0, 20});
        add("44444", {0, 0, 0, 20, 0, 0, 20, 20, 0, 0, 0, 50, 20});
    }

    void eachBoxScoresWhatFitsIt() {
        QFETCH(QString, roll);
        QFETCH(QList<int>, points);
        for (const Box each : allBoxes)
            QCOMPARE(cardAfter(roll.toStdString() + ' ' + std::string(boxId(each))).total, points[each]);
    }

    void theBonusComesOnceAt63() {
        const std::string to66 = "16666 sixes 15555 fives 14444 fours 12224 twos";
        QCOMPARE(cardAfter("16666 sixes 15555 fives 14444 fours 12346 twos").total, 62);
        QCOMPARE(cardAfter("16666 sixes 15555 fives 14444 fours 12346 twos 12346 ones").total, 63 + 35);
        QCOMPARE(cardAfter(to66 + " 12346 ones 12346 threes").total, 70 + 35);
        QCOMPARE(cardAfter("16666 three-alike 16666 four-alike 16666 chance").total, 75);
    }

    void fiveAlikeAgainEarns100OnlyAfter50() {
        QCOMPARE(cardAfter("22222 five-alike 33333 threes").total, 50 + 15 + 100);
        QCOMPARE(cardAfter("22222 five-alike 33333 ones 33333 chance").total, 50 + 100 + 15 + 100);
        QCOMPARE(cardAfter("12346 five-alike 33333 threes").total, 15);
        QCOMPARE(cardAfter("33333 threes 33333 five-alike").total, 15 + 50);
    }

    void aJokerNeedsBothItsBoxesFilled() {
        for (const auto& [id, points] : {std::pair("full-house", 25), {"short-run", 30}, {"long-run", 40}}) {
            const std::string joker = std::string(" 33333 ") + id;
            QCOMPARE(cardAfter("12456 threes 12456 five-alike" + joker).total, points);
            QCOMPARE(cardAfter("12456 threes 11111 five-alike" + joker).total, 50 + 100 + points);
            QCOMPARE(cardAfter("13456 twos 12456 five-alike" + joker).total, 0);
            QCOMPARE(cardAfter("12456 threes" + joker).total, 0);
        }
        QCOMPARE(cardAfter("12456 threes 12456 five-alike 33333 four-alike 33333 ones").total, 15);
    }

    void aTurnHasThreeRollsAndOneBox() {
        const auto refused = [](const char* moves) { return refusal([&] { cardAfter(moves); }); };
        QCOMPARE(cardAfter("13356 keep-33 23334 keep-24 24566 sixes").total, 12);
        VERIFY_CONTAINS(refused("13356 keep-33 23334 keep-333 33356 keep-333"), "Move 6 of this seat");
        VERIFY_CONTAINS(refused("13356 keep-333"), "“keep-333”");
        VERIFY_CONTAINS(refused("13356 keep-33 12346"), "“12346”");
        VERIFY_CONTAINS(refused("13356 keep-33 threes"), "“threes”");
        VERIFY_CONTAINS(refused("13356 ones 13356 ones"), "Move 4 of this seat");
        VERIFY_CONTAINS(refused("13356 13356"), "Move 2 of this seat");
        VERIFY_CONTAINS(refused("chance"), "Move 1 of this seat");
        VERIFY_CONTAINS(refused("13356 keep-13356"), "is not a move");
    }

    void everyKeepFallsAsDiceDo() {
        for (int keep = 0; keep < keepCount; ++keep) {
            const int thrown = diceCount - DiceSet(keep).size();
            std::map<int, int> ways;
            for (int fall = 0; fall < waysToFall(thrown); ++fall) {
                std::vector<int> faces = DiceSet(keep).faces();
                for (int rest = fall; faces.size() < diceCount; rest /= faceCount)
                    faces.push_back(1 + rest % faceCount);
                ++ways[moveOf(DiceSet::of(faces))];
            }
            QCOMPARE(rollsAfter(DiceSet(keep)).size(), ways.size());
            for (const Chance& roll : rollsAfter(DiceSet(keep)))
                QCOMPARE(roll.weight, ways[roll.move]);
        }
    }

    void patternsHaveTheirExactChances() {
        const auto ways = [](const char* kept, const Prospect& card = {}) {
            QList<int> all;
            for (const PatternChance& pattern : patternChances(card, dice(kept)))
                all << pattern.ways;
            return all << patternChances(card, dice(kept)).front().outOf;
        };
        QCOMPARE(ways("keep-none"), QList({1656, 156, 300, 1200, 240, 6, 7776}));
        QCOMPARE(ways("keep-333"), QList({36, 11, 5, 0, 0, 1, 36}));
        QCOMPARE(ways("keep-2345"), QList({0, 0, 0, 6, 2, 0, 6}));
        QCOMPARE(ways("keep-6666", cardAfter("12346 sixes 12346 five-alike").prospect),
                 QList({6, 6, 1, 1, 1, 1, 6}));
        QCOMPARE(ways("22333"), QList({1, 0, 1, 0, 0, 0, 1}));
    }

    void theHighestTotalWinsAndEqualLeadersTie() {
        Match match = matchOf(
            {twelveTurns + " 12346 chance", twelveTurns + " 12356 chance", twelveTurns + " 22346 chance"});
        rulesOf(game).settle(match);
        QCOMPARE(game.resultByScore(match).render(), "It is a tie at 207 points: Zoë (2), Zoë (3).");
        QCOMPARE(match.seats[0].outcome, Outcome::Loss);
        QCOMPARE(rulesOf(game).describe(match).front().render(),
                 "1 3 3 5 6 → 2 3 3 3 4 → 1 1 2 5 6: Zoë (1) put 2 in Ones.");
    }

    void onlyAPersonsBoxIsTakenBackAndOnlyUntilTheNextRoll() {
        QVERIFY(takenBack(game, matchOf({"13356 ones", ""})) == matchOf({"13356", ""}));
        QVERIFY(!takenBack(game, matchOf({"13356 ones", "12346"})));
        QVERIFY(!takenBack(game, matchOf({"13356 keep-33 23334"})));
        QVERIFY(!takenBack(game, matchOf({""})));
        QVERIFY(!takenBack(game, matchOf({twelveTurns + " 12346 chance"})));
        Match computers = matchOf({"13356 ones", ""});
        computers.seats[0].playerId = computerId(Skill::Sharp);
        QVERIFY(!takenBack(game, computers));
        Match pig = gameType("pig").newMatch("30");
        pig.seats = {{"1", {}, MoveCodec(gameType("pig")).readMoves("4 hold")}, {"2", {}, {}}};
        QVERIFY(!takenBack(gameType("pig"), pig));
    }

    void anImpossibleCardIsRefused() {
        const auto refused = [](const std::vector<Box>& open, int upper, bool hasFifty = false) {
            return refusal([&] { Prospect::checked(open, upper, hasFifty); });
        };
        QCOMPARE(refused({Ones}, 2) + refused({Ones}, 63) + refused({AnyDice}, 105, true), "");
        for (const int upper : {1, -1, 101})
            VERIFY_CONTAINS(refused({Ones}, upper), "cannot add up to");
        VERIFY_CONTAINS(refused({Fours, Fives, Sixes}, 63), "cannot add up to 63");
        VERIFY_CONTAINS(refused({box("five-alike")}, 0, true), "cannot hold 50");
    }

    void aPlainRowImportsAndAWrongOneNamesItsLine() {
        Store store;
        VERIFY_CONTAINS(importRow(store, "206", twelveTurns + " 12346 ones"),
                        "Line 2: Move 30 of this seat, “ones”");
        VERIFY_CONTAINS(importRow(store, "190", twelveTurns), "Line 2: The moves of this seat stop");
        VERIFY_CONTAINS(importRow(store, "207", twelveTurns + " 12346 chance"), "the moves make it 206");
        QCOMPARE(importRow(store, "206", twelveTurns + " 12346 Chance"), "Matches: 1 new, 0 known.");
        VERIFY_CONTAINS(store.csv(), ",Ann,,,206,," + twelveTurns + " 12346 chance\r\n");
        QCOMPARE(importRow(store, "320", twelveTurns + " 66666 chance helped"), "Matches: 1 new, 0 known.");
        QCOMPARE(store.history.record("five-dice")->score, 206);
        QCOMPARE(listHistory(store.history, {}).totals.at(0).best, 206);
    }

    void theClassViewCountsOnlyTheDiceThatWereThrown() {
        Store store;
        store.play("five-dice", "", {{store.add("Ann"), twelveTurns + " 12346 chance"}});
        const ClassHistory history = readClassHistory(store.history, {});
        QCOMPARE(history.experiments.at(0).byId.begin()->second.trials(), 14 * 5 + 3);
        QCOMPARE(history.experiments.at(1).byId.begin()->second.trials(), 14);
        QCOMPARE(history.thinkers.at(0).ranked(history.people).at(0).choices, 15);
    }
};

QTEST_APPLESS_MAIN(Guarded<FiveDiceTest>)

} // namespace five_dice_suite

#include "five_dice_test.moc"
