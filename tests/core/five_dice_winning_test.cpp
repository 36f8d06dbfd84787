#include "core/coach/review.h"
#include "core/games/five_dice/need.h"
#include "core/games/move_codec.h"
#include "tests/support/five_dice_tables.h"
#include "tests/support/store.h"

#include <QProcess>
#include <QTest>

#include <cmath>
#include <numeric>

namespace five_dice_winning_suite {

using namespace parlour;
using namespace parlour::five_dice;
using namespace parlour::test;

namespace {

using Stage = Coach::Stage;

const GameType& game = fiveDiceType();

int actionNamed(const std::string& word) {
    return MoveCodec(game).readMoves(word).at(0);
}

MatchCoach knowing(const Position& position) {
    MatchCoach coach(sharedFiveDiceCoach());
    coach.learn(position);
    return coach;
}

/// The mover needs 25 in Chance.
FiveDicePosition lastTurn() {
    return FiveDicePosition::atTable({cardWith(224, 62, {}), cardWith(200, 57, {AnyDice})});
}

QByteArray lineFor(const FiveDicePosition& table) {
    QString line = QString("%1 %2").arg(table.seats()).arg(table.seat());
    for (const Card& card : table.cards())
        line += QString::asprintf(" %d %d %d %d", card.prospect.open, card.prospect.upper,
                                  card.prospect.hasFifty, card.total);
    const std::string dice = table.dice().size() == 0 ? "1 1 1 1 1" : table.dice().text(" ");
    return (line + QString::asprintf(" %d %s\n", table.rollsLeft(), dice.c_str())).toUtf8();
}

/// The largest difference from the oracle, in any seat's chance or any choice's.
double largestError(const std::vector<FiveDicePosition>& tables, const QStringList& arguments = {}) {
    QProcess oracle;
    oracle.start(PARLOUR_WIN_ORACLE, arguments);
    for (const FiveDicePosition& table : tables)
        oracle.write(lineFor(table));
    oracle.closeWriteChannel();
    oracle.waitForFinished(-1);
    double largest = 0;
    for (const FiveDicePosition& table : tables) {
        const MatchCoach coach = knowing(table);
        for (const QByteArray& answer : oracle.readLine().trimmed().split(' ')) {
            const QByteArray what = answer.split('=').at(0).split(':').at(1);
            const bool isSeat = answer.startsWith("seat");
            const auto action = [&] {
                return answer.startsWith("box")
                           ? moveOf(Box(what.toInt()))
                           : actionNamed("keep-" + (what.isEmpty() ? "none" : what.toStdString()));
            };
            const double ours = isSeat ? coach.chances(table).at(what.toInt())
                                       : coach.chances(*table.after(action())).at(table.seat());
            largest = std::max(largest, std::abs(ours - answer.split('=').at(1).toDouble()));
        }
    }
    return largest;
}

std::string needAt(const std::vector<Card>& cards, std::optional<Skill> skill = {}) {
    Match match = game.newMatch("");
    while (match.seats.size() < cards.size())
        match.seat(skill ? computerId(*skill, match.seats.size()) : newId(),
                   {"Seat" + std::to_string(match.seats.size()), ""});
    return describeNeed(match, FiveDicePosition::atTable(cards)).value_or(Message()).render();
}

} // namespace

class FiveDiceWinningTest : public QObject {
    Q_OBJECT

private slots:
    void theLastRollIsPlayedForTheWin() {
        const FiveDicePosition position = lastTurn().withRoll(DiceSet::of({2, 3, 4, 5, 6}), 1);
        const Advice advice = knowing(position).advise(position);
        QCOMPARE(advice.ranking.front().action, actionNamed("keep-456"));
        QCOMPARE(advice.ranking.front().value, 8.0 / 36);
        QVERIFY(std::abs(advice.cost(actionNamed("keep-56")) - (0.222222 - 0.210648)) < 1e-6);
        QCOMPARE(advice.cost(actionNamed("keep-3456")), 5.0 / 36);
        QVERIFY(!advice.isCostly(actionNamed("keep-56")) && advice.isCostly(actionNamed("keep-3456")));
        QVERIFY(advice.losesLastChance(moveOf(AnyDice)) && !advice.losesLastChance(actionNamed("keep-3456")));
    }

    void everyKernelGivesTheSameChanceForThreeRounds() {
        const FiveDicePosition table =
            FiveDicePosition::atTable({cardWith(200, 30, {Fives, Sixes, AnyDice}, true),
                                       cardWith(205, 33, {Fours, Sixes, ThreeAlike}, true)});
        const std::vector<double> chances = knowing(table).chances(table);
        QVERIFY(std::abs(chances.front() - 0.526347) < 1e-6);
        for (const Kernel& kernel : kernelsHere())
            QVERIFY(FiveDiceCoach({0, 1, kernel}).solveChances(table, {})->at(table) == chances);
    }

    void theStagesGoByTheSeatWithTheMostOpen() {
        Random random(1);
        for (const auto& [seats, open, stage] : {std::tuple(1, 1, Stage::Early),
                                                 {2, 7, Stage::Early},
                                                 {2, 6, Stage::HalfWay},
                                                 {2, 4, Stage::HalfWay},
                                                 {2, 3, Stage::Ending},
                                                 {3, 2, Stage::HalfWay},
                                                 {3, 1, Stage::Ending},
                                                 {6, 7, Stage::Early}}) {
            for (int again = 0; again < 5; ++again)
                QVERIFY(fiveDiceCoach().stageOf(randomTable(seats, open, random)) == stage);
        }
    }

    void generatedTablesAgreeWithTheOracle() {
        Random random(1);
        const auto tables = [&](int count, int fewestSeats, int mostSeats, int open, bool mayRoll) {
            std::vector<FiveDicePosition> all;
            while (std::ssize(all) < count) {
                const FiveDicePosition table =
                    randomTable(fewestSeats + random.below(1 + mostSeats - fewestSeats), open, random);
                all.push_back(mayRoll && random.below(2) == 0 ? withRandomRoll(table, random) : table);
            }
            return all;
        };
        QVERIFY(largestError(tables(30, 2, 2, 1, true)) < 1e-8);
        QVERIFY(largestError(tables(12, 2, 2, 2, true)) < 1e-8);
        QVERIFY(largestError(tables(20, 3, 5, 1, true)) < 0.002);
        QVERIFY(largestError(tables(8, 3, 6, 2, false), {"--mean"}) < 0.002);
        QVERIFY(largestError(tables(2, 2, 2, 4, false), {"--mean"}) < 0.002);
    }

    void whatIsSolvedOnceServesTheRestOfAnyMatch() {
        Random random(1);
        for (const std::size_t seats : {2, 2, 3, 4}) {
            std::vector<std::optional<Skill>> skills(seats, Skill::Sharp);
            skills.back() = std::nullopt;
            const Match match = playFiveDice(skills, random);
            MatchCoach coach(sharedFiveDiceCoach());
            int solves = 0;
            const Play replay(game, match, [&](const Position& before, int) {
                solves += coach.knows(before) ? 0 : 1;
                coach.learn(before);
            });
            QCOMPARE(solves, 2);
            QVERIFY(coach.knows(game, match) && !coach.knows(game, playFiveDice(skills, random)));
            const std::vector<std::vector<double>> swings = coach.swings(game, match);
            QCOMPARE(swings.size(), 6 * seats + 1);
            for (const std::vector<double>& chances : swings)
                QVERIFY(std::abs(std::accumulate(chances.begin(), chances.end(), 0.0) - 1) < 1e-9);
            for (std::size_t seat = 0; seat < seats; ++seat)
                QCOMPARE(swings.back()[seat] > 0, match.seats[seat].outcome != Outcome::Loss);
        }
    }

    void aChanceWithinATurnIsTheMeanOfWhatCanFollow() {
        Random random(2);
        for (const auto& [seats, open] : {std::pair(2, 2), {3, 1}, {3, 2}}) {
            const FiveDicePosition table = randomTable(seats, open, random);
            const MatchCoach coach = knowing(table);
            double mean = 0;
            for (const Chance& roll : rollsAfter(DiceSet()))
                mean += roll.weight * coach.chances(*table.after(roll.move)).back() / waysToFall(diceCount);
            QVERIFY(std::abs(mean - coach.chances(table).back()) < 1e-9);
        }
    }

    void solvingCanBeStopped() {
        const std::stop_source source;
        source.request_stop();
        Random random(1);
        for (const auto& [seats, open] : {std::pair(2, 3), {3, 1}, {3, 5}})
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     knowing(FiveDicePosition())
                                         .learn(randomTable(seats, open, random), {source.get_token(), {}}));
    }

    void amongEqualChancesTheMeanDecides() {
        const DiceSet roll = DiceSet::of({2, 3, 4, 5, 6});
        for (const int total : {100, 300}) {
            const auto position =
                FiveDicePosition::atTable({cardWith(224, 62, {}), cardWith(total, 57, {AnyDice})})
                    .withRoll(roll, 1);
            const Advice advice = knowing(position).advise(position);
            QVERIFY(advice.isDecided && !advice.scale.isChance && !advice.isCostly(actionNamed("keep-2")));
            QCOMPARE(advice.ranking.front().action, actionNamed("keep-456"));
        }
        // Every keep of 5 and 6 wins for sure, and so does the box.
        const auto ahead = FiveDicePosition::atTable({cardWith(213, 62, {}), cardWith(200, 57, {AnyDice})})
                               .withRoll(roll, 1);
        const Advice advice = knowing(ahead).advise(ahead);
        QVERIFY(!advice.isDecided && advice.cost(moveOf(AnyDice)) == 0);
        QCOMPARE(advice.ranking.front().action, actionNamed("keep-456"));
    }

    void nobodyIsToldToRollForNothing() {
        const FiveDicePosition made(Prospect::checked({ShortRun}, 63, false), DiceSet::of({1, 2, 3, 4, 4}),
                                    2);
        QCOMPARE(knowing(made).advise(made).ranking.front().action, moveOf(ShortRun));
    }

    void theReviewNeverScoldsAWinningChoice() {
        Random random(3);
        std::size_t forTheWin = 0;
        std::size_t byChance = 0;
        for (int played = 0; played < 6; ++played) {
            const Match match = playFiveDice({Skill::Perfect, Skill::Sharp}, random);
            MatchCoach coach(sharedFiveDiceCoach());
            coach.learn(game, match);
            const std::vector<SeatReview> reviews = reviewMatch(game, coach, match);
            const std::vector<SeatReview> inPoints = reviewMatch(game, fiveDiceCoach(), match);
            QVERIFY(reviews[0].slips.empty() &&
                    honoursOf(fiveDiceCoach(), reviews).wisest == std::vector<std::size_t>{0});
            QVERIFY(std::abs(reviews[0].costOfWinning() - reviews[0].ownCost) < 1e-9);
            QVERIFY(reviews[1].ownCost == inPoints[1].ownCost && reviews[1].luck == inPoints[1].luck);
            QVERIFY(std::ranges::is_sorted(reviews[1].slips, std::greater(),
                                           [](const Slip& slip) { return slip.weight(fiveDiceCoach()); }));
            for (const Slip& slip : reviews[1].slips) {
                QCOMPARE(slip.isByChance, fiveDiceCoach().stageOf(*slip.position) == Stage::Ending);
                QVERIFY(std::abs(slip.cost - coach.advise(*slip.position).cost(slip.action)) < 1e-9);
                byChance += slip.isByChance ? 1 : 0;
            }
            forTheWin += reviews[0].playedToWin.size();
        }
        QVERIFY(forTheWin > 0 && byChance > 0);
    }

    void theBestChoicesNeverContradictTheSumOrTheEnding() {
        Match match = game.newMatch("");
        for (const char* name : {"Ann", "Bob", "Cy"})
            match.seat(name, {name, ""});
        const auto words = [&](const std::vector<SeatReview>& reviews) {
            return compareSeats(fiveDiceCoach(), match, reviews).render();
        };
        QCOMPARE(words({{.luck = 20}, {.ownCost = 90}, {.ownCost = 1}}),
                 "Best dice: Ann. Best choices: Ann, Cy.");
        const SeatReview blunder{.ownCost = 2,
                                 .slips = {{.position = nullptr, .cost = 0.3, .isByChance = true}}};
        QCOMPARE(
            words({blunder, {.ownCost = 20}, {.ownCost = 40}}),
            "The dice were about even. Nobody chose clearly better. In the ending, Ann’s mistakes cost 30 games in 100.");
    }

    void perfectPlaysToWinWithOrWithoutTheChancesAtHand() {
        Match match = game.newMatch("");
        match.seat("1", {"Zoë", ""});
        match.seat(computerId(Skill::Perfect, 1), computerName(Skill::Perfect));
        const auto table = FiveDicePosition::atTable({cardWith(228, 62, {}), cardWith(200, 57, {AnyDice})});
        const Play play(table.withRoll(DiceSet::of({2, 3, 4, 5, 6}), 1).clone(), game, match);
        Random random(1);
        QCOMPARE(rankActions(fiveDiceCoach(), play.position()).front().action, actionNamed("keep-456"));
        QCOMPARE(computerAction(game, play, &fiveDiceCoach(), random), actionNamed("keep-56"));
        QCOMPARE(computerAction(game, play, &fiveDiceCoach(), random, knowing(table).ending(table)),
                 actionNamed("keep-56"));
    }

    void theNeedIsToldWhereItIsKnown() {
        const Card done = cardWith(224, 62, {});
        const auto chance = [](int total) { return cardWith(total, 57, {AnyDice}); };
        QCOMPARE(needAt({done, chance(200)}), "You need 25 to win");
        QCOMPARE(needAt({done, chance(200)}, Skill::Gentle), "Seat1 needs 25 to win");
        QCOMPARE(needAt({done, chance(194)}), "You need 30 to tie");
        QCOMPARE(needAt({done, chance(193)}), "");
        QCOMPARE(needAt({done, cardWith(180, 48, {Sixes})}),
                 "You need 45 to win: 18 in Sixes, and the bonus");
        QCOMPARE(needAt({done, chance(225)}), "");
        QCOMPARE(needAt({done, cardWith(100, 57, {AnyDice}, true)}), "You need 125 to win");
        QCOMPARE(needAt({done, chance(200), chance(194)}), "You need 25 to win");
        QCOMPARE(needAt({done, chance(200), chance(195)}), "You need 25 to take the lead");
        QCOMPARE(needAt({chance(200), chance(210)}), "You need 11 to take the lead");
        QCOMPARE(needAt({chance(210), cardWith(200, 57, {LongRun, AnyDice})}), "");
        QCOMPARE(needAt({chance(200)}), "");
    }

    void aTableMustFitAnOrderOfPlay() {
        const Card one = cardWith(200, 57, {AnyDice});
        const Card two = cardWith(200, 57, {LongRun, AnyDice});
        QCOMPARE(FiveDicePosition::atTable({one, one, two, two}).seat(), 2);
        for (const std::vector<Card>& cards :
             {std::vector{two, one}, {one, two, one}, {cardWith(1, 0, {}), two}})
            VERIFY_CONTAINS(refusal([&] { FiveDicePosition::atTable(cards); }), "fit no order of play");
        VERIFY_CONTAINS(refusal([&] { FiveDicePosition::atTable(std::vector(7, one)); }), "number of seats");
    }
};

QTEST_GUILESS_MAIN(Guarded<FiveDiceWinningTest>)

} // namespace five_dice_winning_suite

#include "five_dice_winning_test.moc"
