#include "core/coach/review.h"
#include "core/exchange/history_import.h"
#include "core/games/move_codec.h"
#include "core/games/pig/pig_coach.h"
#include "core/games/pig/strategies.h"
#include "core/games/rules.h"
#include "core/statistics/class_view.h"
#include "core/statistics/history_listing.h"
#include "core/statistics/player_summary.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

namespace pig_suite {

using namespace parlour;
using namespace parlour::test;

#define COMPARE_WITHIN(actual, expected, error)                                                              \
    QVERIFY2(std::abs((actual) - (expected)) <= (error), qPrintable(QString::number(actual, 'f', 10)))

namespace {

const PigCoach& coachTo100() {
    static const PigCoach coach(100);
    return coach;
}

Match matchOf(const std::string& goal, const char* first, const char* second) {
    Match match = pigType().newMatch(goal);
    match.seats = {{"1", {"Zoë", ""}, MoveCodec(pigType()).readMoves(first)},
                   {"2", {"Bob", ""}, MoveCodec(pigType()).readMoves(second)}};
    rulesOf(pigType()).settle(match);
    return match;
}

ImportedFile import(Store& store, const QByteArray& bytes) {
    writeFile(store.folder.filePath("in.csv"), bytes);
    return importHistories(store.database, {store.folder.filePath("in.csv").toStdString()}).at(0);
}

} // namespace

class PigTest : public QObject {
    Q_OBJECT

private slots:
    void threeTakeTurnsAndOneWins() {
        Store store;
        const Match match = store.play("pig", "30",
                                       {{store.add("Zoë"), "4 6 hold 1"},
                                        {store.add("Bob"), "1 5 hold"},
                                        {store.add("Cy"), "6 6 6 hold 6 6"}});
        QCOMPARE(
            Message::join(rulesOf(pigType()).describe(match), "|").render(),
            "Zoë rolled 4 6, and banked up to 10.|Bob rolled 1, and stayed on 0.|Cy rolled 6 6 6, and banked up to 18.|"
            "Zoë rolled 1, and stayed on 10.|Bob rolled 5, and banked up to 5.|Cy rolled 6 6, and banked up to 30.|"
            "Cy wins with 30 points!");
        QVERIFY(match.seats[0].outcome == Outcome::Loss && match.seats[1].outcome == Outcome::Loss);
        Store other;
        const QByteArray file = QByteArray::fromStdString(store.csv());
        VERIFY_CONTAINS(import(other, QByteArray(file).replace("1 5 hold", "1 5 hold 1")).summary().render(),
                        "Line 3");
        import(other, file);
        QCOMPARE(other.csv(), store.csv());
    }

    void onlyGamesForTwoAreReviewedForAClassOrAPlayer() {
        Store store;
        const Player zoe = store.add("Zoë");
        const Player bob = store.add("Bob");
        store.play("pig", "30", {{zoe, "6 hold 6 6 6 6"}, {bob, "1"}, {store.add("Cy"), "1"}});
        QVERIFY(readClassHistory(store.history, {}).thinkers.empty());
        QCOMPARE(readClassHistory(store.history, {}).experiments.at(0).byId.size(), 3U);
        QVERIFY(PlayerSummary(store.history, zoe.getId()).costs.empty());
        store.play("pig", "30", {{zoe, "6 hold 6 6 6 6"}, {bob, "1"}});
        const ClassHistory history = readClassHistory(store.history, {});
        QCOMPARE(history.thinkers.at(0).ranked(history.people).at(0).games, 1);
        QCOMPARE(PlayerSummary(store.history, zoe.getId()).costs.size(), 1U);
    }

    void aOneLosesHoldingBanksAndTheGoalWinsAtOnce() {
        const Match match = matchOf("30", "4 6 hold 3 1 6 6 6 5", "1 5 hold");
        QCOMPARE(
            Message::join(rulesOf(pigType()).describe(match), "|").render(),
            "Zoë rolled 4 6, and banked up to 10.|Bob rolled 1, and stayed on 0.|Zoë rolled 3 1, and stayed on 10.|"
            "Bob rolled 5, and banked up to 5.|Zoë rolled 6 6 6 5, and banked up to 33.|Zoë wins, 33 to 5!");
        QCOMPARE(match.seats[1].outcome, Outcome::Loss);
        const Match bust = matchOf("50", "6 5 1", "");
        QCOMPARE(describeLastMove(bust, PigPosition::of(bust)).render(), "Zoë rolled a 1 and lost 11!");
        QCOMPARE(PigPosition::of(bust).turn()->actions(), std::vector{leaveToChance});
    }

    void thePublishedValuesComeOut() {
        const PigStrategy perfect = perfectStrategy(coachTo100().chances());
        COMPARE_WITHIN(coachTo100().value(PigPosition(100), 0), 0.5305927, 5e-8);
        COMPARE_WITHIN(solveDuel(100, steadyStrategy(), steadyStrategy()).first.at(0, 0), 0.534698, 5e-7);
        const auto duel = solveDuel(100, perfect, steadyStrategy());
        COMPARE_WITHIN(duel.first.at(0, 0), 0.571498, 5e-7);
        COMPARE_WITHIN(duel.second.at(0, 0), 0.491658, 5e-7);
        COMPARE_WITHIN(meanOfTurn(20), 8.141795, 5e-7);
        QCOMPARE(coachTo100().holdsFrom(0, 0), 21);
        QVERIFY(!coachTo100().holdsFrom(0, 90));
    }

    // The equations have one solution, so values that fit them all are right.
    void everyValueIsThatOfTheBestActionByTheRules() {
        for (const int goal : {2, 3, 7, 30, 100, PigPosition::highestGoal}) {
            const PigCoach coach(goal);
            Random random(goal);
            for (int sample = 0; sample < 400; ++sample) {
                const auto points = [&](int below) {
                    const int some = random.below(below);
                    return some == 1 ? 0 : some;
                };
                const int score = points(goal);
                const PigPosition position(goal, score, points(goal),
                                           sample % 2 == 0 ? 0 : points(goal - score));
                COMPARE_WITHIN(rankActions(coach, position).front().value, coach.value(position, 0), 1e-12);
            }
        }
    }

    void anImpossiblePositionIsRefused() {
        VERIFY_CONTAINS(refusal([] { PigPosition(100, 100); }), "A score must be");
        VERIFY_CONTAINS(refusal([] { PigPosition(100, 0, 0, 1); }), "cannot be 1");
        VERIFY_CONTAINS(refusal([] { PigPosition(50, 40, 0, 10); }), "the game is over");
        VERIFY_CONTAINS(refusal([] { PigPosition(0); }), "The goal must be");
    }

    void gentleLosesToABeginnerAboutHalfTheTime() {
        double sum = 0;
        const std::array beginners{6, 8, 10, 12, 15, 30, 40}; // too timid, or too bold
        for (const int total : beginners) {
            const auto duel = solveDuel(100, holdAt(total), gentleStrategy());
            sum += (duel.first.at(0, 0) + 1 - duel.second.at(0, 0)) / 2;
        }
        COMPARE_WITHIN(sum / beginners.size(), 0.5, 0.05);
    }

    void aSimulationAgreesWithTheExactChance() {
        constexpr int games = 4000;
        Random random(1);
        const double exact = solveDuel(30, holdAt(12), gentleStrategy()).first.at(0, 0);
        COMPARE_WITHIN(1.0 * simulateDuel(30, holdAt(12), gentleStrategy(), games, random) / games, exact,
                       0.025);
    }

    void theReviewAddsUpAndPerfectCostsNothing() {
        const PigCoach coach(50);
        forEverySeed([&](std::uint64_t seed) {
            Random random(seed);
            const bool againstPerfect = random.below(2) == 0;
            Match match = matchOf("50", "", "");
            match.seats[1].playerId = againstPerfect ? computerId(Skill::Perfect) : "2";
            Play play(pigType(), match);
            while (play.turn()) {
                const std::optional<int> action = computerAction(pigType(), play, &coach, random);
                action ? play.act(*action, random) : play.actAtRandom(random);
            }
            rulesOf(pigType()).settle(match = play.match());
            const std::vector<SeatReview> reviews = reviewMatch(pigType(), coach, match);
            for (std::size_t seat = 0; seat < 2; ++seat) {
                const SeatReview& review = reviews[seat];
                QVERIFY(review.end == (match.seats[seat].outcome == Outcome::Win ? 1.0 : 0.0));
                QVERIFY(std::abs(review.start + review.luck - review.ownCost + review.otherCost -
                                 review.end) < 1e-12);
                QVERIFY(std::abs(review.ownCost - reviews[1 - seat].otherCost) < 1e-9);
                double slips = 0;
                for (const Slip& slip : review.slips)
                    slips += costOf(coach, rankActions(coach, *slip.position), slip.action);
                QVERIFY(std::abs(slips - review.ownCost) < 1e-9);
            }
            QVERIFY(!againstPerfect || reviews[1].slips.empty());
        });
    }

    void adviceAndReviewsAreInPlainWords() {
        const PigCoach& coach = coachTo100();
        QCOMPARE(describeRanking(coach, rankActions(coach, PigPosition(100, 31, 40, 9))).render(),
                 "Roll: 50 in 100. Hold: 46 in 100.");
        VERIFY_CONTAINS(describeRanking(coach, rankActions(coach, PigPosition(100, 0, 0, 21))).render(),
                        "Hold: 62.");
        const PigCoach to30(30);
        const Match match = matchOf("30", "2 hold 6 6 6 6 6", "6 6 1");
        const std::vector<SeatReview> reviews = reviewMatch(pigType(), to30, match);
        QCOMPARE(summariseReview(to30, match, reviews).render(),
                 "Zoë had the better dice. Bob made the better choices.");
        QCOMPARE(to30.recount(*reviews[0].slips.at(0).position, reviews[0].slips[0].action).render(),
                 "You held on 2, level at 0 to 0.");
    }

    void everyFigureInAReasonIsTrue() {
        const auto coach = std::make_shared<const PigCoach>(30);
        const MatchCoach known(coach);
        forEverySeed([&](std::uint64_t seed) {
            Random random(seed);
            const int score = random.below(28);
            const PigPosition position(30, score == 1 ? 0 : score, 2 + random.below(28),
                                       2 + random.below(28 - score));
            const Advice advice = known.advise(position);
            const Coach::Explanation words = known.explain(position, advice);
            int wins = 0;
            int gains = 0;
            for (int face = 2; face <= 6; ++face) {
                wins += position.after(face)->turn() ? 0 : 1;
                gains += face;
            }
            const QString risk = QString("One roll in 6 loses your %1").arg(position.atRisk());
            VERIFY_CONTAINS(words.reason.render(),
                            wins > 0 ? risk + QString(", and %1 in 6 would win").arg(wins)
                                     : risk + QString(". The other five add %1 on").arg(gains / 5.0));
            QStringList counts;
            for (const RankedAction& each : advice.ranking)
                counts << asText(gamesInHundred(valueOfAction(*coach, position, each.action, 0)).render());
            const QString best = asText(coach->nameOf(advice.ranking.front().action).render());
            QVERIFY(asText(words.advice.render()).startsWith(best));
            VERIFY_CONTAINS(words.reason.render(),
                            counts[0] == counts[1]
                                ? "either way wins " + counts[0]
                                : QString("%1: wins %2. %3: wins %4.")
                                      .arg(best, counts[0], best == "Roll" ? "Hold" : "Roll", counts[1]));
        });
    }

    void computersAndHelpTravelButCountNowhere() {
        Store source;
        const Player zoe = source.add("Zoë");
        source.play("pig", "30", {{zoe, "2 hold"}, {computerAt(Skill::Steady, 1), "6 6 6 6 6"}});
        Match helped = matchOf("30", "6 6 6 6 6", "");
        helped.seats = {{zoe.getId(), zoe.getName(), helped.seats[0].moves},
                        {source.add("Bob").getId(), {"Bob", ""}, {}}};
        helped.seats[0].helped = true;
        static_cast<void>(source.matches.save(helped, source.clock));
        VERIFY_CONTAINS(source.csv(), ",Steady,(computer),win,30,30,6 6 6 6 6\r\n");
        VERIFY_CONTAINS(source.csv(), ",Zoë,,win,30,30,6 6 6 6 6 helped\r\n");

        Store target;
        target.add("Steady", "(computer)");
        QCOMPARE(import(target, QByteArray::fromStdString(source.csv())).players.size(), 2U);
        QVERIFY(target.finished() == source.finished());
        QCOMPARE(source.players.all().size(), 2U);
        QVERIFY(!source.history.record("pig"));
        QCOMPARE(listHistory(source.history, {}).totals.size(), 2U);
        const ClassHistory history = readClassHistory(source.history, {});
        QCOMPARE(history.people.size(), 2U);
        const std::vector<Thinker> thinkers = history.thinkers.at(0).ranked(history.people);
        QVERIFY(thinkers.size() == 1 && thinkers[0].games == 1 && thinkers[0].choices == 1 &&
                thinkers[0].cost > 0.1);
    }

    void theBestThinkerNeedNotWinAndNeedsEnoughChoices() {
        Thinkers thinkers(pigType());
        const auto everybody = [](std::size_t) { return true; };
        const std::vector<Person> people{{"1", {}}, {"2", {}}};
        thinkers.add(matchOf("30", "2 hold 2 hold 2 hold 2 hold 2 hold 2 hold 6 6 6", "1 1 1 1 1 6 1"),
                     everybody);
        for (int game = 0; game < 3; ++game)
            thinkers.add(matchOf("30", "2 hold 6 6 6 6 6", "1"), everybody);
        QCOMPARE(thinkers.ranked(people).front().name.getFirstName(), "Zoë");
        for (int game = 0; game < 3; ++game)
            thinkers.add(matchOf("30", "2 hold 6 6 6 6 6", "2 2 2 1"), everybody);
        const Thinker best = thinkers.ranked(people).front();
        QVERIFY(best.name.getFirstName() == "Bob" && best.choices == 10 && best.wins == 0 && best.luck < 0);
    }

    void anIllegalMoveRefusesTheFileAtItsLine() {
        Store store;
        const auto outcomeOf = [&](const QByteArray& goal, const QByteArray& first,
                                   const QByteArray& second) {
            const QByteArray start = QByteArray::fromStdString(newId()) + ",2026-03-01T09:30:00Z,pig,";
            return import(
                       store,
                       "match_id,finished_at,game,seat,player_id,first_name,last_name,outcome,score,setup,moves\n" +
                           start + "1," + QByteArray::fromStdString(newId()) + ",Ann,,win,30," + goal + ',' +
                           first + '\n' + start + "2," + QByteArray::fromStdString(newId()) +
                           ",Bob,,loss,5," + goal + ',' + second + '\n')
                .summary()
                .render();
        };
        VERIFY_CONTAINS(outcomeOf("30", "1 6 6 6 6 6", "hold 5 hold"),
                        "Line 3: Move 1 of this seat, “hold”, is not possible");
        VERIFY_CONTAINS(outcomeOf("30", "1 6 6 6 6 6 hold", "5 hold"),
                        "Line 2: Move 7 of this seat comes after the end");
        VERIFY_CONTAINS(outcomeOf("30", "1 6 6 6 6 6", "5"), "Line 3: The moves of this seat stop");
        VERIFY_CONTAINS(outcomeOf("30", "1 6 6 6", "5 hold"), "Line 2: The moves of this seat stop");
        VERIFY_CONTAINS(outcomeOf("30", "1 6 6 6 6 6", "7 hold"), "Line 3: “7” is not a move");
        VERIFY_CONTAINS(outcomeOf("30", "1 6 6 6 6 6", "4 hold"), "Line 3: The score is given as 5");
        VERIFY_CONTAINS(outcomeOf("31", "1 6 6 6 6 6", "5 hold"), "Line 2: The goal must be");
        QVERIFY(store.finished().empty());
        QCOMPARE(outcomeOf("30", "1 6 6 6 6 6", "5 HOLD"), "Matches: 1 new, 0 known.");
    }
};

QTEST_APPLESS_MAIN(Guarded<PigTest>)

} // namespace pig_suite

#include "pig_test.moc"
