#include "core/games/lab/lab_type.h"
#include "core/games/play.h"
#include "core/lab/counting.h"
#include "core/lab/events.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "core/lab/runs.h"
#include "core/odds/fairness.h"
#include "tests/support/designs.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

namespace lab_odds_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;

namespace {

LabModel modelOf(const Design& design) {
    design.check();
    return LabModel(std::make_shared<Recorder>(design));
}

/// The chance of each result, by its name.
using Chances = std::map<std::string, mpq_class>;

double chanceOf(const Design& design, std::int64_t result) {
    const Distribution odds = modelOf(design).exactOdds({});
    return ratio(odds.waysBetween(result, result), odds.outOf);
}

} // namespace

class LabOddsTest : public QObject {
    Q_OBJECT

private slots:
    void aTrialByHandHasTheDesignsChancesAndASimulationsDraws() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Recorder recorder(
                anyDesign(random, seed % 2 == 0 ? Measure::Until : Measure::Sum, seed % 3 > 0));
            Match match = labType().newMatch(labSetup(recorder.design()));
            match.seat("1", {"Ann", ""});
            Play weighed(startTrial(recorder), labType(), match);
            for (Draws sofar; weighed.turn(); sofar = drawsOf(weighed.match().seats[0])) {
                std::int64_t all = 0;
                for (const Chance& chance : weighed.turn()->chances) {
                    QCOMPARE(chance.weight, recorder.weightAfter(sofar, chance.move - 1));
                    all += chance.weight;
                }
                QCOMPARE(all, recorder.weightAfter(sofar));
                QVERIFY_THROWS_EXCEPTION(IllegalMove, weighed.make(0));
                weighed.make(drawMove(weighed.turn()->chances, random).value());
            }
            QVERIFY(isTrialOf(recorder, weighed.match().seats[0]));

            Random same = random;
            drawByHand(recorder, match, random);
            Drawer drawer(recorder.design());
            QVERIFY(isTrialOf(recorder, match.seats[0]));
            QCOMPARE(recorder.sequenceOf(drawsOf(match.seats[0])), recorder.sequenceOf(drawer.draw(same)));
            QCOMPARE(random.next(), same.next());
        });
    }

    void everyMeasureAgreesWithBruteForce_data() {
        QTest::addColumn<int>("measure");
        QTest::addColumn<bool>("withStages");
        for (int measure = 0; measure <= static_cast<int>(Measure::Longest); ++measure) {
            QTest::addRow("%d", measure) << measure << false;
            QTest::addRow("%d with stages and tags", measure) << measure << true;
        }
    }

    void everyMeasureAgreesWithBruteForce() {
        QFETCH(int, measure);
        QFETCH(bool, withStages);
        forEverySeed([=](std::uint64_t seed) {
            Random random(seed);
            const Design design = anyDesign(random, static_cast<Measure>(measure), withStages);
            const LabModel model = modelOf(design);
            const Distribution odds = model.exactOdds({});
            Chances expected;
            for (const Path& path : allPaths(design)) {
                expected[path.result] += path.chance();
                QVERIFY(design.hasDependentStep() || odds.outOf == path.outOf);
            }
            Chances counted;
            for (std::size_t at = 0; at < odds.totals.size(); ++at)
                counted[model.nameOf(odds.totals[at]).render()] = mpq_class(odds.ways[at]) / odds.outOf;
            QVERIFY(counted == expected);
            QVERIFY(model.range().contains(odds.totals.front()) &&
                    model.range().contains(odds.totals.back()));
            QVERIFY(testFairness(odds, model.simulate({2000, seed, 1}, {})).pValue > 1e-6);
            Tally byHand;
            for (Drawer drawer(design); byHand.trials() < 2000;)
                byHand.add(model.recorder()->resultOf(drawer.draw(random)));
            QVERIFY(testFairness(odds, byHand).pValue > 1e-6);
            const LabModel sequences(model.recorder(), LabModel::Detail::Sequences);
            QVERIFY(testFairness(sequences.exactOdds({}), sequences.simulate({2000, seed, 1}, {})).pValue >
                    1e-6);
            const Recorder& recorder = *model.recorder();
            const Distribution orders = countSequences(recorder);
            Chances folded;
            for (const Case& each : casesOf(recorder, orders, {}, true)) {
                QVERIFY(recorder.isTrial(each.draws));
                QVERIFY(recorder.drawsOf(recorder.sequenceOf(each.draws)) == each.draws);
                folded[model.nameOf(each.result).render()] += mpq_class(each.ways) / orders.outOf;
            }
            QVERIFY(folded == expected);
        });
    }

    void theClassicsHaveTheirKnownOdds() {
        QVERIFY(std::abs(chanceOf(readyDesign("birthdays"), 30) - 0.293684) < 1e-6);
        QVERIFY(std::abs(chanceOf(readyDesign("aces"), 0) - 6327.0 / 20825) < 1e-12);
        QCOMPARE(chanceOf(readyDesign("four-rolls"), 0), 625.0 / 1296);
        QCOMPARE(chanceOf(readyDesign("until-six"), 2), 5.0 / 36);
        QCOMPARE(chanceOf(readyDesign("difference"), 1), 10.0 / 36);
        QCOMPARE(chanceOf(readyDesign("two-cards"), 2), 1.0 / 17);
        QCOMPARE(chanceOf(readyDesign("three-doors"), 2), 2.0 / 3); // a goat, and then switch
        const LabModel fairground = modelOf(readyDesign("fairground"));
        QVERIFY(expectedGain(*fairground.recorder(), fairground.exactOdds({})) == mpq_class(-97, 216));
    }

    void manyDifferentWeightsAndWholePacksAreCounted() {
        Design design{
            .title = "Many", .steps = {{Device::Bag, {}, 13, false}}, .measure = Measure::Different};
        for (int card = 1; card <= 52; ++card)
            design.steps[0].entries.push_back({std::to_string(card), card});
        QVERIFY(
            testFairness(modelOf(design).exactOdds({}), modelOf(design).simulate({20'000, 1}, {})).pValue >
            0.001);
        for (Entry& entry : design.steps[0].entries)
            entry.weight = 1;
        design.measure = Measure::Sum;
        QCOMPARE(modelOf(design).exactOdds({}).mean(), 13 * 26.5);
        design.steps[0].draws = 9;
        design.steps[0].entries.resize(30);
        design.measure = Measure::Sequence;
        VERIFY_CONTAINS(refusal([&] { static_cast<void>(modelOf(design).exactOdds({})); }), "past the limit");
    }

    void aHugeBagIsSimulatedAndThreadsChangeNothing() {
        const LabModel huge = modelOf(
            {"Huge", "", {{Device::Bag, {{"a", 30'000}, {"b", 90'000}}, 5, false}}, Measure::Count, "a"});
        QVERIFY(testFairness(huge.exactOdds({}), huge.simulate({20'000, 1}, {})).pValue > 0.001);
        const LabModel aces = modelOf(readyDesign("aces"));
        QVERIFY(aces.simulate({700'000, 5, 1}, {}) == aces.simulate({700'000, 5, 2}, {}));
    }

    void theWaysOfCountingRunsAgreeOnLongRows() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Step step{Device::Spinner,
                            {{"a", 1 + random.below(3)}, {"b", 1 + random.below(3)}, {"c", 2}},
                            1 + random.below(12)};
            Design halves{"Halves", "", {step, step}, Measure::Longest};
            Design whole{"Whole", "", {step}, Measure::Longest};
            whole.steps[0].draws *= 2;
            QVERIFY(modelOf(whole).exactOdds({}).ways == modelOf(halves).exactOdds({}).ways);
        });
    }

    void aHundredFlipsHaveTheirKnownRuns() {
        const LabModel runs = modelOf(readyDesign("runs"));
        const Distribution odds = runs.exactOdds({});
        // With no run above 2, a row is a first side and a sum of ones and twos: twice a Fibonacci number.
        QVERIFY(odds.waysBetween(1, 2) == 2 * mpz_class("573147844013817084101"));
        QVERIFY(odds.outOf == power(2, 100) && odds.waysBetween(100, 100) == 2);
        QVERIFY(std::abs(ratio(odds.waysBetween(6, 100), odds.outOf) - 0.80682) < 1e-5);
        QVERIFY(testFairness(odds, runs.simulate({20'000, 1}, {})).pValue > 0.001);
    }

    void theNewWaysOfCountingKeepTheBoundOnWork() {
        Design runs{"Runs", "", {{Device::Bag, {}, 1000}}, Measure::Longest};
        for (int label = 1; label <= 1000; ++label)
            runs.steps[0].entries.push_back({std::to_string(label), label});
        Design keptOut = runs;
        keptOut.steps[0].replaces = false;
        Design stages = keptOut;
        stages.measure = Measure::Sum;
        stages.steps[0].draws = 999;
        for (Entry& entry : stages.steps[0].entries)
            entry.after = "only";
        stages.steps.insert(stages.steps.begin(), {Device::Spinner, {{"only", 1, "", 0}}});
        for (const Design& design : {runs, keptOut, stages}) {
            VERIFY_CONTAINS(refusal([&] { static_cast<void>(modelOf(design).exactOdds({})); }),
                            "past the limit");
            QCOMPARE(modelOf(design).simulate({10, 1}, {}).trials(), 10);
        }
    }

    void aMadeUpRowIsReadHoweverItIsTyped() {
        const Step coin = readyDesign("runs").steps.front();
        const std::vector<int> row{0, 1, 1, 1, 0};
        for (const char* typed :
             {"HTTTH", "h t t T H", "heads, tails, tails, tails, heads", "10001", "KZZ ZK"})
            QCOMPARE(readRow(typed, coin), row);
        const Run longest = longestRun(row, std::identity());
        QVERIFY(longest.first == 1 && longest.length == 3);
        QVERIFY(readRow(" ", coin).empty());
        VERIFY_CONTAINS(refusal([&] { readRow("HTHX", coin); }),
                        "only 2 outcomes, so “X” is one letter too many");
        VERIFY_CONTAINS(refusal([&] { readRow(std::string(1001, 'H'), coin); }), "at most 1000 draws");
    }
};

QTEST_APPLESS_MAIN(Guarded<LabOddsTest>)

} // namespace lab_odds_suite

#include "lab_odds_test.moc"
