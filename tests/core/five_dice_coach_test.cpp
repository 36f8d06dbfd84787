#include "core/coach/review.h"
#include "core/games/five_dice/five_dice_coach.h"
#include "core/games/move_codec.h"
#include "tests/support/five_dice_tables.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QProcess>
#include <QTest>

#include <cmath>

namespace five_dice_coach_suite {

using namespace parlour;
using namespace parlour::five_dice;
using namespace parlour::test;

namespace {

const GameType& game = fiveDiceType();

/// Late in a game, where the oracle is quick. Half have five alike.
FiveDicePosition latePosition(Random& random) {
    std::vector<Box> open(4);
    std::ranges::generate(open, [&] { return Box(random.below(boxCount)); });
    int upper = 0;
    for (int face = 1; face <= faceCount; ++face)
        upper += std::ranges::count(open, face - 1) > 0 ? 0 : face * (1 + random.below(diceCount));
    const bool hasFifty = std::ranges::count(open, FiveAlike) == 0 && random.below(2) == 0;
    const DiceSet roll = random.below(2) == 0
                             ? DiceSet::of(std::vector(diceCount, 1 + random.below(faceCount)))
                             : DiceSet(keepCount + random.below(rollCount));
    return {Prospect::checked(open, upper, hasFifty), roll, random.below(rollsInTurn)};
}

} // namespace

class FiveDiceCoachTest : public QObject {
    Q_OBJECT

private slots:
    void bestPlayHasThePublishedMean() {
        QVERIFY(std::abs(fiveDiceCoach().value(FiveDicePosition(), 0) - 254.589609) < 1e-4);
    }

    void everyKernelAndThreadCountGivesTheSameBits() {
        const Means plain = solve({.threads = 1, .kernel = kernelNamed("plain")});
        for (const Kernel& kernel : kernelsHere()) {
            qInfo("Comparing %s", std::string(kernel.name).c_str());
            QVERIFY(solve({.threads = 3, .kernel = kernel}) == plain);
        }
        const Prospect late = Prospect::checked({Twos, Sixes, LongRun}, 40, true);
        QCOMPARE(solve({late.open}).at(late), plain.at(late));
        VERIFY_CONTAINS(refusal([] { kernelNamed("abacus"); }), "has the instructions plain");
    }

    void threadsNeverMissEachOther() {
        const Prospect late = Prospect::checked({Twos, Sixes, LongRun}, 40, true);
        const auto alone = solve({late.open, 1}).at(late);
        for (int round = 0; round < 300; ++round)
            QCOMPARE(solve({late.open, 2 + round % 3}).at(late), alone);
    }

    void solvingCanBeStopped() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, solve({}, {source.get_token(), {}}));
    }

    void everyChoiceAgreesWithTheOracle() {
        QProcess oracle;
        oracle.start(PARLOUR_ORACLE, {"--ask"});
        Random random(1);
        std::vector<FiveDicePosition> positions;
        while (positions.size() < 150) {
            const FiveDicePosition& position = positions.emplace_back(latePosition(random));
            const Prospect& card = position.card(0).prospect;
            oracle.write(QString::asprintf("%d %d %d %d %s\n", card.open, card.upper, card.hasFifty,
                                           position.rollsLeft(), position.dice().text(" ").c_str())
                             .toUtf8());
        }
        oracle.closeWriteChannel();
        QVERIFY(oracle.waitForFinished(-1));
        for (const FiveDicePosition& position : positions) {
            const QByteArrayList answers = oracle.readLine().trimmed().split(' ');
            QCOMPARE(answers.size(), std::ssize(position.turn()->actions()));
            for (const QByteArray& answer : answers) {
                const QByteArray what = answer.split('=').at(0).split(':').at(1);
                const int move =
                    answer.startsWith("box")
                        ? moveOf(Box(what.toInt()))
                        : MoveCodec(game)
                              .readMoves("keep-" + (what.isEmpty() ? "none" : what.toStdString()))
                              .at(0);
                QVERIFY2(std::abs(valueOfAction(fiveDiceCoach(), position, move, 0) -
                                  answer.split('=').at(1).toDouble()) < 1e-4,
                         answer);
            }
        }
    }

    void theReviewAddsUpForEverySeat() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            std::vector<std::optional<Skill>> seats(1 + random.below(2));
            seats.back() = random.below(2) == 0 ? std::optional(Skill::Perfect) : std::nullopt;
            const Match match = playFiveDice(seats, random);
            const std::vector<SeatReview> reviews = reviewMatch(game, fiveDiceCoach(), match);
            for (std::size_t seat = 0; seat < seats.size(); ++seat) {
                const SeatReview& review = reviews[seat];
                QVERIFY(review.end == static_cast<double>(match.seats[seat].score) && review.otherCost == 0);
                QVERIFY(std::abs(review.start + review.luck - review.ownCost - review.end) < 1e-9);
                double slips = 0;
                for (const Slip& slip : review.slips)
                    slips +=
                        costOf(fiveDiceCoach(), rankActions(fiveDiceCoach(), *slip.position), slip.action);
                QVERIFY(std::abs(slips - review.ownCost) < 1e-9);
                QVERIFY(seats[seat] ? seats.size() == 2 || review.slips.empty() : !review.slips.empty());
            }
        });
    }

    // The start less the cost has the same mean as the score, and far less noise.
    void theComputersLandInTheirRanges() {
        constexpr int games = 100;
        Random random(1);
        for (const auto& [skill, least, most] :
             {std::tuple(Skill::Gentle, 150, 180), {Skill::Sharp, 215, 235}}) {
            double sum = 0;
            for (int played = 0; played < games; ++played) {
                const SeatReview review =
                    reviewMatch(game, fiveDiceCoach(), playFiveDice({skill}, random)).front();
                sum += review.start - review.ownCost;
            }
            QVERIFY2(sum / games > least && sum / games < most, QByteArray::number(sum / games));
        }
    }

    void aScoreIsPlacedAmongPerfectGames() {
        const Tally scores = fiveDiceCoach().simulate(400, Random(1));
        QVERIFY(std::abs(scores.count({.highest = 248}) - 200) < 30);
        Tally few;
        for (const int score : {200, 250, 250, 300})
            few.add(score);
        QCOMPARE(describeStanding(250, few).render(), "250 beats about 25 in 100 perfect games.");
        QCOMPARE(describeStanding(900, few).render(), "900 beats about 99 in 100 perfect games.");
        QCOMPARE(describeStanding(200, few).render(), "Perfect play nearly always beats 200.");
    }

    void adviceAndReviewsAreInPlainWords() {
        const FiveDicePosition position({}, DiceSet::of({3, 3, 3, 5, 6}), 1);
        const std::vector<RankedAction> ranking = rankActions(fiveDiceCoach(), position);
        VERIFY_CONTAINS(describeRanking(fiveDiceCoach(), ranking).render(),
                        "Keep 3 3 3: 253.9 points.\nKeep 3 3 3 ");
        const std::vector<int> offered = shortlist(position, ranking, moveOf(Ones));
        QVERIFY(offered.size() == fewActions && std::ranges::is_sorted(offered) &&
                std::ranges::count(offered, moveOf(Ones)) == 1 &&
                std::ranges::count(offered, ranking[0].action) == 1);
        QCOMPARE(fiveDiceCoach().recount(position, moveOf(Ones)).render(),
                 "Turn 1: you put 3 3 3 5 6 in Ones.");
        QCOMPARE(fiveDiceCoach().recount(position, moveOf(DiceSet())).render(),
                 "Turn 1: you kept none of 3 3 3 5 6.");
        VERIFY_CONTAINS(fiveDiceCoach().situation(position).render(),
                        "You have 3 3 3 5 6, and 1 roll left.\nOpen: Ones, Twos");
        Match match = game.newMatch("");
        match.seat("1", {"Zoë", ""});
        QCOMPARE(summariseReview(fiveDiceCoach(), match, {{.luck = -40, .ownCost = 12.34}}).render(),
                 "Zoë had unlucky dice. Better choices were worth 12.3 points.");
        QCOMPARE(summariseReview(fiveDiceCoach(), match, {{.luck = 3}}).render(),
                 "Zoë had ordinary dice. The choices could hardly have been better.");
    }
};

QTEST_GUILESS_MAIN(Guarded<FiveDiceCoachTest>)

} // namespace five_dice_coach_suite

#include "five_dice_coach_test.moc"
