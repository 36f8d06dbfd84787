#include "core/games/rock_paper_scissors/habits.h"
#include "core/games/rock_paper_scissors/learner/learner.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "tests/learner/sparring.h"

#include <QProcess>
#include <QTest>

using namespace parlour;
using namespace parlour::test;

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void itBeatsOneOfEachKind() {
        int tried = 0;
        for (const auto& partners : {ruleFollowers(), predictors()}) {
            for (const Partner& partner : partners) {
                if (!QStringList{"random", "of 23", "copies you", "your throws"}.contains(
                        partner.name.c_str()))
                    continue;
                const Sparring result = spar(partner, 1);
                QVERIFY2(meetsTarget(partner, result) && (partner.name == "random" || result.score > 300),
                         partner.name.c_str());
                ++tried;
            }
        }
        QCOMPARE(tried, 4);
    }

    void itsMemoryIsBoundedAndItsChancesStaySound() {
        Learner learner;
        learner::Predictors predictors;
        const std::size_t guesses = predictors.guesses().size();
        for (int round = 0; round < 2500; ++round) {
            learner.observe({Hand::Paper, Hand::Scissors});
            predictors.observe(round % 3, 0);
        }
        QCOMPARE(predictors.guesses().size(), guesses);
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

QTEST_GUILESS_MAIN(LearnerTest)
#include "learner_test.moc"
