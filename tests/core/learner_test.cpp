#include "core/games/rock_paper_scissors/habits.h"
#include "core/games/rock_paper_scissors/learner/learner.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "core/games/rock_paper_scissors/standing.h"
#include "tests/learner/sparring.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTest>

#include <map>

namespace learner_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Adds a whole challenge that ends with that @p lead.
void addChallenge(Standing& standing, int lead) {
    for (int round = 0; round < Standing::challengeRounds; ++round)
        standing.add(round >= std::abs(lead) ? Outcome::Tie : lead > 0 ? Outcome::Win : Outcome::Loss);
}

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void itBeatsOneOfEachKind() {
        const std::map<std::string, int> leastScores{{"random", -80},
                                                     {"of 23", 900},
                                                     {"copies you", 400},
                                                     {"your throws", 900},
                                                     {"on your last, when 4 down", 560},
                                                     {"of everything, forgetful", 280},
                                                     {"short memory", 50}};
        std::size_t tried = 0;
        for (const auto& partners : {ruleFollowers(), predictors()}) {
            for (const Partner& partner : partners) {
                if (!leastScores.contains(partner.name))
                    continue;
                const Sparring result = spar(partner, 1);
                QVERIFY2(meetsTarget(partner, result) && result.score > leastScores.at(partner.name),
                         partner.name.c_str());
                ++tried;
            }
        }
        QCOMPARE(tried, leastScores.size());
    }

    void noStrangerBeatsIt() {
        for (int seed = 0; seed < 5; ++seed) {
            const Partner partner = stranger(seed);
            QVERIFY2(meetsTarget(partner, spar(partner, 1)), partner.name.c_str());
        }
    }

    void theTrackerExpectsAShiftBeforeItComes() {
        // They repeat a throw until it has lost three times. Counts would expect it a fourth time.
        learner::Tracker tracker;
        for (int round = 0; round < 150; ++round) {
            const int theirs = round / 3 % 3;
            QVERIFY(round < 120 || learner::chancesOf(tracker.guess())[theirs] > 0.8F);
            tracker.observe(theirs, (theirs + 1) % 3);
        }
    }

    void theTrackerSeesNoRuleInLuck() {
        learner::Tracker tracker;
        Random random(1);
        float energy = 0;
        for (int round = 0; round < 500; ++round) {
            const int theirs = random.below(3);
            tracker.observe(theirs, random.below(3));
            energy += tracker.guess().energy() / 500;
        }
        QVERIFY(energy < 0.01F);
    }

    void theMimicExpectsThePlanThatHasBeenWinning() {
        learner::Mimic mimic(2);
        Random random(1);
        std::array<double, 2> scores{};
        int foreseen = 0;
        for (int round = 0; round < 500; ++round) {
            const std::array hands{random.below(3), random.below(3), random.below(3)}; // two plans, and ours
            const std::vector plans{learner::Arrow::towards(hands[0]), learner::Arrow::towards(hands[1])};
            const int theirs = hands[scores[1] > scores[0]];
            const learner::PerThrow chances = learner::chancesOf(mimic.guess(plans));
            foreseen += round >= 300 && chances[theirs] > 0.5F;
            mimic.learn(plans, theirs, hands[2]);
            for (int plan = 0; plan < 2; ++plan)
                scores[plan] = scores[plan] * 0.7 + (hands[plan] - hands[2] + 4) % 3 - 1;
        }
        QVERIFY(foreseen > 180); // of 200; always expecting one plan would foresee 133
    }

    void theChairComesToTrustOnlyWhatIsRight() {
        learner::Chair chair({0.5F, 0.5F});
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const int thrown = random.below(3);
            chair.learn({learner::Arrow::towards(random.below(3)), learner::Arrow::towards(thrown)}, thrown);
        }
        QVERIFY(std::abs(chair.guess({{1, 0}, {}}).x) < 0.3F);
        QVERIFY(chair.guess({{}, {1, 0}}).x > 1.5F);
    }

    void itsMemoryIsBoundedAndItsChancesStaySound() {
        Learner learner;
        learner::Predictors predictors;
        const std::size_t guesses = predictors.guesses().size();
        const std::size_t plans = predictors.plans().size();
        for (int round = 0; round < 2500; ++round) {
            learner.observe({Hand::Paper, Hand::Scissors});
            predictors.observe(round % 3, 0);
        }
        QCOMPARE(predictors.guesses().size(), guesses);
        QCOMPARE(predictors.plans().size(), plans);
        QVERIFY(learner.chances()[1] > 0.99F);
        QCOMPARE(learner.chances()[0] + learner.chances()[1] + learner.chances()[2], 1.F);
    }

    void aHabitIsNamedWithItsTrueCounts() {
        std::vector<Round> rounds;
        for (int loss = 0; loss < 19; ++loss) {
            const Hand own = allHands[loss % 3];
            const Hand next = loss < 14 ? allHands[(loss + 1) % 3] : allHands[(loss + loss % 2 * 2) % 3];
            rounds.push_back({own, allHands[(loss + 1) % 3]});
            rounds.push_back({next, next});
            const Hand filler = allHands[(static_cast<int>(next) - 1 + loss / 2 % 2 * 2) % 3];
            rounds.push_back({filler, filler});
        }
        QCOMPARE(describeHabit(rounds).render(),
                 "After losing, you switched to what beat you 14 times out of 19.");
        QCOMPARE(describeHabit(std::vector<Round>(12, {Hand::Rock, Hand::Paper})).render(),
                 "You picked rock 12 times out of 12.");
    }

    void randomPlayersAreToldOfNone() {
        Random random(1);
        int accused = 0;
        for (int player = 0; player < 100; ++player) {
            std::vector<Round> rounds(10 + 3 * player);
            std::generate(rounds.begin(), rounds.end(), [&] {
                return Round{randomHand(random), randomHand(random)};
            });
            accused += describeHabit(rounds).render() != "The Learner has found no habit in your picks.";
        }
        QVERIFY(accused <= 2);
    }

    void challengesFollowOneAnother() {
        Standing standing;
        QCOMPARE(standing.progress().render(), "Can you be ahead after 30 rounds?");
        QVERIFY(!standing.verdict());
        addChallenge(standing, 0);
        QCOMPARE(standing.verdict()->render(), "The challenge ended level. You held the Learner to a draw!");
        addChallenge(standing, 9);
        QCOMPARE(standing.played(), 0);
        for (const auto& [outcome, progress] :
             {std::pair(Outcome::Loss, "Round 1 of 30: the Learner leads by 1"),
              {Outcome::Win, "Round 2 of 30: you are level"},
              {Outcome::Win, "Round 3 of 30: you lead by 1"}}) {
            standing.add(outcome);
            QCOMPARE(standing.progress().render(), progress);
        }
        QCOMPARE(standing.verdict()->render(),
                 "You won the challenge by 9!\nThat could be luck, which can give a lead of up to 9.");
        QCOMPARE(standing.tally().render(), "Won 11 · Lost 1 · Tied 51");
    }

    void luckIsSeldomCalledMoreThanLuck() {
        std::map<int, double> chanceOfLead{{0, 1}};
        for (int round = 0; round < Standing::challengeRounds; ++round) {
            for (const auto& [lead, chance] : std::exchange(chanceOfLead, {})) {
                for (const int step : {-1, 0, 1})
                    chanceOfLead[lead + step] += chance / 3;
            }
        }
        double falseAlarms = 0;
        for (const auto& [lead, chance] : chanceOfLead) {
            Standing standing;
            addChallenge(standing, lead);
            falseAlarms +=
                standing.verdict()->render().find("more than luck") == std::string::npos ? 0 : chance;
        }
        QVERIFY2(falseAlarms > 0.025 && falseAlarms < 0.05, qPrintable(QString::number(falseAlarms)));
    }

    void theEnginePlaysTheVerySameLearner() {
        QByteArray script = "new 1\nmove\nsaw R\nnew 7\n";
        QByteArray expected;
        Learner learner;
        Random random(7);
        for (int round = 0; round < 40; ++round) {
            const Hand pick = learner.pick(random);
            expected += QByteArray(1, "RPS"[static_cast<int>(pick) - 1]) + '\n';
            script += QByteArray("move\n") + (round % 5 == 0 ? "played S\n" : "") + "saw " +
                      "RPS"[round * round % 3] + '\n';
            learner.observe({allHands[round * round % 3], round % 5 == 0 ? Hand::Scissors : pick});
        }
        QProcess engine;
        engine.start(PARLOUR_ENGINE, QStringList());
        engine.write(script + "saw R\n");
        QVERIFY(engine.waitForFinished());
        QCOMPARE(engine.readAllStandardOutput().mid(2), expected);
        QCOMPARE(engine.exitCode(), 2);
    }
};

QTEST_GUILESS_MAIN(Guarded<LearnerTest>)

} // namespace learner_suite

#include "learner_test.moc"
