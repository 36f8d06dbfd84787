#include "core/odds/fairness.h"
#include "core/odds/simulation.h"
#include "tests/support/any_dice.h"
#include "tests/support/store.h"

#include <QTest>

namespace simulation_suite {

using namespace parlour;
using namespace parlour::test;

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void simulationsFitTheExactOdds() {
        Random random(1);
        std::vector<std::string> all{"d6", "3d6", "d1000", "30d6", "8d6kh3", "-9d4kl2+d20", "2d100", "7"};
        while (all.size() < 60)
            all.push_back(anyDice(random));
        for (const std::string& text : all) {
            const Tally tally = simulate(parseNotation(text), {100'003, random.next()});
            QCOMPARE(tally.trials(), 100'003);
            QVERIFY2(testFairness(exactOdds(parseNotation(text)), tally).pValue > 1e-4, text.c_str());
        }
    }

    void threadsNeverChangeTheResult() {
        for (const auto& [text, trials] : {std::pair("3d6", 5'000'001), std::pair("200d6", 70'001)}) {
            const Tally alone = simulate(parseNotation(text), {trials, 7, 1});
            QCOMPARE(simulate(parseNotation(text), {trials, 7, 3}), alone);
            QVERIFY(simulate(parseNotation(text), {trials, 8, 1}) != alone);
        }
    }

    void limitsAreNamed() {
        VERIFY_CONTAINS(refusal([] { simulate(parseNotation("d6"), {1'000'000'000'001}); }),
                        "from 1 to 1000000000000");
        VERIFY_CONTAINS(refusal([] { simulate(parseNotation("11d{0,1000000}"), {1}); }),
                        "more than 10000000");
        QCOMPARE(simulate(parseNotation("1000d1000"), {5}).trials(), 5);
        QCOMPARE(Simulation::parseTrials("1,000 000"), 1'000'000);
        QVERIFY(!refusal([] { Simulation::parseTrials("2.5"); }).empty());
    }

    void aLongRunCanBeCancelled() {
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 simulate(parseNotation("d6"), {Simulation::trialsLimit, 1, 2}, progress));
    }

    void earlierStatesGrowOnlyWithTheLogarithm() {
        RunningTally seen;
        simulateInto(seen, parseNotation("2d6"), {1'000'000, 1});
        QCOMPARE(seen.now().trials(), 1'000'000);
        QCOMPARE(seen.earlier().at(9).trials(), 10);
        QVERIFY(seen.earlier().size() < 300);
        QVERIFY(std::abs(seen.now().count({7, 7}) - 166'667) < 1500);
    }
};

QTEST_APPLESS_MAIN(Guarded<SimulationTest>)

} // namespace simulation_suite

#include "simulation_test.moc"
