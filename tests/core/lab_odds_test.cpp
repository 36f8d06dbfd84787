#include "core/games/lab/lab_type.h"
#include "core/games/play.h"
#include "core/lab/counting.h"
#include "core/lab/events.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "core/odds/fairness.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

#include <algorithm>
#include <numeric>
#include <set>

namespace lab_odds_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;

namespace {

LabModel modelOf(const Design& design) {
    design.check();
    return LabModel(std::make_shared<Recorder>(design));
}

Design ready(const std::string& family) {
    const std::vector<Design> all = readyDesigns();
    return all.at(std::ranges::find(all, family, &Design::family) - all.begin());
}

/// Up to three small steps, which share some labels.
Design anyDesign(Random& random, Measure measure) {
    Design design{.title = "Any", .measure = measure, .of = usesLabel(measure) ? "a" : ""};
    for (int left = 1 + random.below(5); left > 0 && design.steps.size() < 3;) {
        Step step{Device::Bag, {}, 1 + random.below(left), random.below(2) == 0};
        for (char label = 'a'; label < 'e'; ++label) {
            if ((label == 'a' && design.steps.empty()) || (label == 'd' && step.entries.empty()) ||
                random.below(2) == 0)
                step.entries.push_back({{label}, 1 + random.below(2), "", random.below(7) - 2});
        }
        step.replaces = step.replaces || step.draws > step.weight();
        left -= static_cast<int>(step.draws);
        design.steps.push_back(step);
    }
    return design;
}

/// The measures, written out again as the format describes them.
std::string nameOfTrial(const Design& design, const std::vector<Entry>& drawn) {
    std::vector<std::int64_t> values;
    std::set<std::string> different;
    std::string sequence;
    for (const Entry& entry : drawn) {
        values.push_back(entry.value.value());
        different.insert(entry.label);
        sequence += (sequence.empty() ? "" : ", ") + entry.label;
    }
    const auto first = std::ranges::find(drawn, design.of, &Entry::label);
    const std::array names{
        sequence,
        std::to_string(std::ranges::count(drawn, design.of, &Entry::label)),
        std::to_string(different.size()),
        std::to_string(std::reduce(values.begin(), values.end())),
        std::to_string(std::reduce(values.begin(), values.end(), std::int64_t{1}, std::multiplies())),
        std::to_string(std::ranges::max(values)),
        std::to_string(std::ranges::max(values) - std::ranges::min(values)),
        first == drawn.end() ? "never" : std::to_string(first - drawn.begin() + 1)};
    return names.at(static_cast<std::size_t>(design.measure));
}

/// Takes every counter in turn.
void drawAll(const Design& design, std::vector<Step> left, std::vector<Entry> drawn,
             std::map<std::string, long>& ways) {
    if (left.empty()) {
        ++ways[nameOfTrial(design, drawn)];
        return;
    }
    for (std::size_t at = 0; at < left.front().entries.size(); ++at) {
        for (int counter = 0; counter < left.front().entries[at].weight; ++counter) {
            std::vector<Step> next = left;
            next.front().entries[at].weight -= !next.front().replaces;
            next.erase(next.begin(), next.begin() + (--next.front().draws == 0));
            drawn.push_back(left.front().entries[at]);
            drawAll(design, std::move(next), drawn, ways);
            drawn.pop_back();
        }
    }
}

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
            const Recorder recorder(anyDesign(random, seed % 2 == 0 ? Measure::Until : Measure::Sum));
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
        for (int measure = 0; measure <= static_cast<int>(Measure::Until); ++measure)
            QTest::addRow("%d", measure) << measure;
    }

    void everyMeasureAgreesWithBruteForce() {
        QFETCH(int, measure);
        forEverySeed([measure](std::uint64_t seed) {
            Random random(seed);
            const Design design = anyDesign(random, static_cast<Measure>(measure));
            const LabModel model = modelOf(design);
            const Distribution odds = model.exactOdds({});
            std::map<std::string, long> expected;
            std::map<std::string, long> counted;
            drawAll(design, design.steps, {}, expected);
            for (std::size_t at = 0; at < odds.totals.size(); ++at)
                counted[model.nameOf(odds.totals[at]).render()] = odds.ways[at].get_si();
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
            std::map<std::string, long> folded;
            for (const Case& each : casesOf(*model.recorder(), countSequences(*model.recorder()), {}, true))
                folded[model.nameOf(each.result).render()] += each.ways.get_si();
            QVERIFY(folded == expected);
        });
    }

    void theClassicsHaveTheirKnownOdds() {
        QVERIFY(std::abs(chanceOf(ready("birthdays"), 30) - 0.293684) < 1e-6);
        QVERIFY(std::abs(chanceOf(ready("aces"), 0) - 6327.0 / 20825) < 1e-12);
        QCOMPARE(chanceOf(ready("four-rolls"), 0), 625.0 / 1296);
        QCOMPARE(chanceOf(ready("until-six"), 2), 5.0 / 36);
        QCOMPARE(chanceOf(ready("difference"), 1), 10.0 / 36);
        const LabModel fairground = modelOf(ready("fairground"));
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
        const LabModel aces = modelOf(ready("aces"));
        QVERIFY(aces.simulate({700'000, 5, 1}, {}) == aces.simulate({700'000, 5, 2}, {}));
    }

    void eventsAreJoinedWithTheirWorking() {
        const Recorder recorder(ready("two-counters"));
        Tally seen;
        for (const int sequence : {1, 2, 2, 4})
            seen.add(sequence);
        const std::vector<Case> cases = casesOf(recorder, countSequences(recorder), seen, true);
        const std::vector<Event> events = eventsOf(recorder, cases);
        const auto pair = [&](const char* first, const char* second, Question question) {
            const auto named = [&](const char* name) {
                return events.at(
                    std::ranges::find(events, name, [](const Event& each) { return each.name.render(); }) -
                    events.begin());
            };
            return EventPair(cases, named(first), named(second), question);
        };
        QCOMPARE(pair("all are different", "draw 1 is red", {}).working().render(),
                 "6/20 + 6/20 = 12/20 = 3/5 = 60%");
        QCOMPARE(pair("draw 1 is red", "draw 2 is red", {Joint::Or}).working().render(),
                 "12/20 + 12/20 − 6/20 = 18/20 = 9/10 = 90%");
        const EventPair given = pair("draw 2 is red", "draw 1 is red", {Joint::Given, true, false});
        QCOMPARE(given.name().render(), "The chance that draw 2 is red, given that not (draw 1 is red)");
        QCOMPARE(given.working().render(), "6/20 ÷ 8/20 = 6/8 = 3/4 = 75%");
        QCOMPARE(given.seen().render(), "Seen: 0 of 1 (0%).");
        VERIFY_CONTAINS(given.independence().render(),
                        "not independent: 3/5 × 3/5 = 9/25, but both together have 3/10.");
        const Event always{{}, [](const Case&) { return true; }};
        VERIFY_CONTAINS(EventPair(cases, events[0], always, {}).independence().render(), "are independent");
        VERIFY_CONTAINS(EventPair(cases, events[0], always, {Joint::Given, true, false}).working().render(),
                        "can never happen");
    }
};

QTEST_APPLESS_MAIN(Guarded<LabOddsTest>)

} // namespace lab_odds_suite

#include "lab_odds_test.moc"
