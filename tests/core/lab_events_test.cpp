#include "core/lab/condition_json.h"
#include "core/lab/counting.h"
#include "core/lab/tree.h"
#include "core/text/input.h"
#include "tests/support/any_events.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace lab_events_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;

namespace {

/// A design with all its sequences.
struct Counted {
    explicit Counted(const Design& design, const Tally& seen = {})
        : recorder(std::make_shared<Recorder>(design)), odds(countSequences(*recorder)),
          cases(casesOf(*recorder, odds, seen, true)) {}

    /// The event that the Lab lists under that @p name.
    [[nodiscard]] Event named(const char* name) const {
        const std::vector<Event> events = eventsOf(*recorder, cases);
        return events.at(
            std::ranges::find(events, name, [](const Event& each) { return each.name.render(); }) -
            events.begin());
    }
    [[nodiscard]] EventPair pair(const char* first, const char* second, Question question = {}) const {
        return {cases, named(first), named(second), question};
    }
    [[nodiscard]] mpq_class chanceOf(const Condition& condition) const {
        const Event event = eventOf(recorder, condition);
        return mpq_class(EventPair(cases, event, event, {}).share(true, {}).ways) / odds.outOf;
    }

    std::shared_ptr<const Recorder> recorder;
    Distribution odds;
    std::vector<Case> cases;
};

Design anyStages(Random& random) {
    return anyDesign(random, static_cast<Measure>(random.below(1 + static_cast<int>(Measure::Longest))),
                     true);
}

/// Each leaf, as the labels and chances of the branches that lead to it.
QStringList rowsOf(const Tree& tree) {
    QStringList rows;
    for (const std::size_t leaf : tree.leaves) {
        QStringList branches;
        for (auto at = static_cast<int>(leaf); at >= 0; at = tree.nodes[at].parent) {
            const Tree::Node& node = tree.nodes[at];
            branches.prepend(
                asText(node.label.render() + ' ' + node.weight.get_str() + '/' + node.outOf.get_str()));
        }
        rows << branches.join(", ");
    }
    return rows;
}

} // namespace

class LabEventsTest : public QObject {
    Q_OBJECT

private slots:
    void anyEventAgreesWithBruteForceAndIsWrittenAsItWasRead() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Design design = anyStages(random);
            const Counted counted(design);
            const std::vector<Path> paths = allPaths(design);
            for (int round = 0; round < 5; ++round) {
                const Json written = anyEvent(random, design);
                const Condition event = readCondition(written);
                QVERIFY(event.fits(design));
                QCOMPARE(Json(writeCondition(event)).dump(), written.dump());
                mpq_class expected;
                for (const Path& path : paths)
                    expected += happens(written, path) ? path.chance() : 0;
                QVERIFY2(counted.chanceOf(event) == expected, written.dump().c_str());
            }
        });
    }

    void anEventThatNeedsNoDrawsHasTheSameChanceFromTheResults() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Counted counted(anyDesign(random, seed % 2 == 0 ? Measure::Count : Measure::Until, true));
            const Recorder& recorder = *counted.recorder;
            const Distribution odds = countResults(recorder);
            const std::vector<Case> results = casesOf(recorder, odds, {}, false);
            for (int round = 0; round < 20; ++round) {
                const Event event =
                    eventOf(counted.recorder, readCondition(anyEvent(random, recorder.design(), 1)));
                const mpq_class chance =
                    mpq_class(EventPair(results, event, event, {}).share(true, {}).ways) / odds.outOf;
                QVERIFY(event.condition.needsDraws(recorder.design()) ||
                        chance == counted.chanceOf(event.condition));
            }
        });
    }

    void anEventOfTickedCasesHoldsForJustThose() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Counted counted(anyStages(random));
            const Recorder& recorder = *counted.recorder;
            for (const std::vector<Case>& cases :
                 {counted.cases, casesOf(recorder, countResults(recorder), {}, false)}) {
                std::vector<Case> ticked;
                std::vector<bool> ticks;
                for (const Case& each : cases) {
                    if (ticks.emplace_back(ticked.empty() || random.below(2) == 0))
                        ticked.push_back(each);
                }
                const Event event = eventOf(counted.recorder, conditionOf(recorder, ticked));
                QVERIFY(event.condition.fits(recorder.design()));
                QVERIFY(std::ranges::equal(cases, ticks, {}, event.holds));
            }
        });
    }

    void eventsThatAreWordedAlikeAreBothListed() {
        Design design = readyDesign("two-coins");
        design.steps[0].draws = 4;
        const Counted plain(design);
        for (const int ticked : {7, 15})
            design.events.push_back(
                conditionOf(*plain.recorder, {plain.cases.begin(), plain.cases.begin() + ticked}));
        const Counted counted(design);
        const std::vector<Event> events = eventsOf(*counted.recorder, counted.cases);
        QCOMPARE(events[1].name.render(), events[0].name.render() + " (2)");
        QVERIFY(counted.chanceOf(events[1].condition) == mpq_class(15, 16));
    }

    void everyTreeMultipliesToItsLeaves() {
        int trees = 0;
        forEverySeed([&](std::uint64_t seed) {
            Random random(seed);
            const Counted counted(anyStages(random));
            const std::optional<Tree> tree = Tree::of(*counted.recorder, counted.cases, {"x"});
            if (!tree)
                return;
            ++trees;
            mpq_class all;
            for (const std::size_t leaf : tree->leaves) {
                const auto [top, bottom] = tree->productTo(leaf);
                QVERIFY(top * counted.odds.outOf == tree->nodes[leaf].share.ways * bottom);
                all += mpq_class(top) / bottom;
            }
            QVERIFY(all == 1 && tree->leaves.size() <= Tree::leafLimit);
        });
        QVERIFY(trees > 80);
    }

    void aTreeHasEachDevicesOwnChancesAndGroupsCards() {
        const Counted bags(readyDesign("pick-a-bag"));
        QCOMPARE(rowsOf(Tree::of(*bags.recorder, bags.cases).value()),
                 QStringList({"X 1/2, red 3/5", "X 1/2, blue 2/5", "Y 1/2, red 1/4", "Y 1/2, blue 3/4"}));
        const Counted cards(readyDesign("two-cards"));
        QCOMPARE(rowsOf(Tree::of(*cards.recorder, cards.cases, {"king"}).value()),
                 QStringList({"king 4/52, king 3/51", "king 4/52, not king 48/51",
                              "not king 48/52, king 4/51", "not king 48/52, not king 47/51"}));
    }

    void theReadyStagesHaveTheirKnownAnswers() {
        const Question given{Joint::Given};
        const EventPair ill =
            Counted(readyDesign("medical-test")).pair("Patient is ill", "Test is positive", given);
        QCOMPARE(ill.symbols(), "P(A | B)");
        QCOMPARE(ill.working({ChanceStyle::Percent}).render(), "0.9% ÷ 10.8% = 1/12 ≈8.33%");
        QCOMPARE(ill.working({ChanceStyle::Percent, 1000}).render(), "9 ÷ 108 = 1/12 ≈8.33%");
        const EventPair late = Counted(readyDesign("late-for-school")).pair("Bus is late", "Weather is rain");
        QCOMPARE(late.working({ChanceStyle::Decimal}).render(), "0.12 + 0.07 = 0.19");
        QCOMPARE(late.working({ChanceStyle::Decimal, 200}).render(), "24 + 14 = 38 out of 200");
        VERIFY_CONTAINS(
            Counted(readyDesign("pick-a-bag")).pair("Bag is X", "Counter is red", given).working().render(),
            "= 12/17");
        VERIFY_CONTAINS(Counted(readyDesign("two-cards"))
                            .pair("Card 1 is king", "Card 1 is heart")
                            .independence()
                            .render(),
                        "are independent: 1/13 × 1/4 = 1/52");
    }

    void eventsAreJoinedWithTheirWorking() {
        Tally seen;
        for (const int sequence : {1, 2, 2, 4})
            seen.add(sequence);
        const Counted bag(readyDesign("two-counters"), seen);
        QCOMPARE(bag.pair("all are different", "draw 1 is red").working().render(),
                 "6/20 + 6/20 = 12/20 = 3/5 = 60%");
        QCOMPARE(bag.pair("draw 1 is red", "draw 2 is red", {Joint::Or}).working().render(),
                 "12/20 + 12/20 − 6/20 = 18/20 = 9/10 = 90%");
        const EventPair given = bag.pair("draw 2 is red", "draw 1 is red", {Joint::Given, true, false});
        QCOMPARE(given.name().render(), "The chance that draw 2 is red, given that not (draw 1 is red)");
        QCOMPARE(given.symbols(), "P(A | B′)");
        QCOMPARE(given.working().render(), "6/20 ÷ 8/20 = 6/8 = 3/4 = 75%");
        QCOMPARE(given.seen().render(), "Seen: 0 of 1 (0%).");
        VERIFY_CONTAINS(given.independence().render(),
                        "not independent: 3/5 × 3/5 = 9/25, but both together have 3/10.");
        const Event always{{}, [](const Case&) { return true; }};
        VERIFY_CONTAINS(EventPair(bag.cases, given.first, always, {}).independence().render(),
                        "are independent");
        VERIFY_CONTAINS(
            EventPair(bag.cases, given.first, always, {Joint::Given, true, false}).working().render(),
            "can never happen");
    }
};

QTEST_APPLESS_MAIN(Guarded<LabEventsTest>)

} // namespace lab_events_suite

#include "lab_events_test.moc"
