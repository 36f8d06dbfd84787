#include "core/games/lab/lab_type.h"
#include "core/lab/design_draft.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/lab/starters.h"
#include "core/storage/experiment_library.h"
#include "tests/support/designs.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <algorithm>

namespace lab_editing_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;
using Form = Condition::Form;
using Weights = std::vector<std::int64_t>;

namespace {

const Language shouting{
    [](const char*, const char* text, int) { return QString(text).toUpper().toStdString(); }, {}};

Shares sharesOf(const std::vector<std::string>& typed) {
    return readShares(typed);
}

void type(DesignDraft& draft, std::size_t step, std::size_t row, std::size_t column,
          const std::string& text) {
    StepSheet sheet = draft.sheet(step);
    sheet.type(row, column, text);
    draft.setSheet(step, sheet);
}

void change(DesignDraft& draft, std::size_t step, const std::function<void(Step&)>& edit) {
    StepSheet sheet = draft.sheet(step);
    sheet.changeFrame(edit);
    draft.setSheet(step, sheet);
}

QStringList eventsIn(const DesignDraft& draft) {
    const Design design = draft.finish("Title", "");
    QStringList words;
    for (const Condition& event : design.events)
        words << asText(event.describe(design).render());
    return words;
}

QStringList ownTitles(const ExperimentLibrary& library) {
    QStringList titles;
    for (const Design& design : library.own())
        titles << asText(design.title);
    return titles;
}

} // namespace

class LabEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aChanceIsReadHoweverItIsWritten() {
        for (const char* text : {"3/5", "6 / 10", "⅗", "0.6", ".6", "0,6", "60%", "60 %", "%60", "3 in 5",
                                 " 3 Out of 5", "６０％", "60\u00A0%"}) {
            const TypedChance chance = parseChance(text).value_or(TypedChance{0, 1, {}});
            QVERIFY2(chance.top * 5 == chance.bottom * 3, text);
        }
        for (const char* text : {"", ".", "%", "3/0", "3:5", "-0.6", "%60%", "0.6.1", "lots", "3 von 5"})
            QVERIFY2(!parseChance(text), text);
        const Language german{[](const char*, const char*, int) { return std::string("%1 von %2"); }, {}};
        QVERIFY(parseChance("3 von 5", german) && parseChance("3 in 5", german));
    }

    void aChanceIsRoundedOnlyWhereItSaysSo() {
        const auto written = [](ChanceWriter writer, long ways, long outOf) {
            return writer.write(ways, outOf).render();
        };
        QCOMPARE(written({}, 2, 4), "2/4");
        QCOMPARE(written({ChanceStyle::Decimal}, 1, 8), "0.125");
        QCOMPARE(written({ChanceStyle::Decimal}, 1, 3), "≈0.333");
        QCOMPARE(written({ChanceStyle::Decimal}, 29'999, 30'000), "≈0.99997");
        QCOMPARE(written({ChanceStyle::Percent}, 9, 1000), "0.9%");
        QCOMPARE(written({ChanceStyle::Percent, 1000}, 1, 3), "≈333.3");
    }

    void sharesAreCountsOrChances() {
        const std::vector<std::pair<std::vector<std::string>, Weights>> cases{
            {{"3", "2", ""}, {3, 2, 0}},  {{"1,000", "1"}, {1000, 1}},  {{"0.25", "0.75"}, {1, 3}},
            {{"0.125", "0.875"}, {1, 7}}, {{"0,125", "0,875"}, {1, 7}}, {{"25%", "3/4"}, {1, 3}},
            {{"2/6", "4/6"}, {2, 4}},     {{"0.1", "", ""}, {2, 9, 9}}, {{"100%", "0"}, {1, 0}}};
        for (const auto& each : cases)
            QCOMPARE(sharesOf(each.first).weights, each.second);
    }

    void sharesThatMakeNoSenseSayWhy() {
        const std::vector<std::pair<std::vector<std::string>, const char*>> cases{
            {{"0.25", "0.5"}, "The chances make 0.75, so 0.25 is missing."},
            {{"1/3", "1/2"}, "The chances make 5/6, so 1/6 is missing."},
            {{"60%", "50%"}, "The chances make 110%, which is 10% too much."},
            {{"0.25", "3"}, "“3” is a count among chances."},
            {{"some", "3"}, "“some” is not a share."},
            {{"0", ""}, "At least one outcome needs a share."},
            {{"-1", "3"}, "A count must be"},
            {{"0.00000001", ""}, "finer than the limit"}};
        for (const auto& each : cases)
            VERIFY_CONTAINS(refusal([&] { sharesOf(each.first); }), each.second);
    }

    void writtenSharesReadBackAsTheSameChances() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Shares shares{{1 + random.below(9), random.below(9), 1 + random.below(99)},
                                static_cast<ChanceStyle>(random.below(3))};
            const Weights read = sharesOf(writeShares(shares)).weights;
            for (const std::size_t at : {1U, 2U})
                QCOMPARE(read[at] * shares.weights[0], shares.weights[at] * read[0]);
        });
    }

    void anUntouchedDraftIsTheSameExperiment() {
        for (const Design& design : readyDesigns())
            QVERIFY(DesignDraft(design).finish(design.title, design.question) == design);
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Design design = anyDesign(random, Measure::Sum, true);
            DesignDraft draft(design);
            for (std::size_t step = 0; step < design.steps.size(); ++step)
                change(draft, step, [](Step&) {});
            QVERIFY(!draft.isAnother());
        });
    }

    void theViewsFollowHowChancesWereTyped() {
        DesignDraft draft(starters().front().design);
        type(draft, 0, 0, 0, "25%");
        QCOMPARE(draft.sheet(0).restIn(0), "75%");
        QVERIFY(draft.design().shown == ChanceStyle::Percent && draft.design().steps[0].weight() == 4);
        type(draft, 0, 1, 0, "0.5");
        VERIFY_CONTAINS(refusal([&] { eventsIn(draft); }),
                        "Step 1: The chances make 0.75, so 0.25 is missing.");
        type(draft, 0, 0, 0, "1");
        type(draft, 0, 1, 0, "4");
        QVERIFY(draft.design().shown == ChanceStyle::Fraction && draft.design().steps[0].weight() == 5);
    }

    void aDependentStepKeepsAListForEachLabel() {
        DesignDraft draft(readyDesign("late-for-school"));
        change(draft, 0, [](Step& frame) { frame.entries[0].label = "storm"; });
        StepSheet weather = draft.sheet(0);
        weather.addRow({"snow"});
        weather.type(1, 0, "0.6");
        draft.setSheet(0, weather);
        type(draft, 1, 0, 2, "1");
        type(draft, 1, 1, 2, "0");
        QStringList rows;
        const Design finished = draft.finish("Title", "");
        for (const Entry& entry : finished.steps[1].entries)
            rows << asText(entry.after + ' ' + entry.label + ' ' + std::to_string(entry.weight));
        QCOMPARE(rows, QStringList({"storm late 2", "storm on time 3", "dry late 1", "dry on time 9",
                                    "snow late 1"}));
        draft.removeStep(0);
        QVERIFY(!draft.finish("Title", "").hasDependentStep());
    }

    void aListWaitsForAnOutcomeThatIsGoneForAMoment() {
        const Design bags = readyDesign("pick-a-bag");
        DesignDraft draft(bags);
        for (int round = 0; round < 5; ++round) {
            type(draft, 0, round % 2, 0, "");
            QCOMPARE(draft.sheet(1).columns().size(), 1U);
            type(draft, 0, round % 2, 0, "1");
            draft.setDependent(1, false);
            draft.setDependent(1, true);
            QVERIFY(draft.finish(bags.title, bags.question) == bags);
        }
        change(draft, 0, [](Step& frame) { frame.entries[0].label = "Y"; });
        change(draft, 0, [](Step& frame) { frame.entries[1].label = "X"; });
        QCOMPARE(draft.sheet(1).columns()[1].after, "X");
        QCOMPARE(draft.sheet(1).columns()[1].shares.weights, Weights({1, 3}));
    }

    void aDeviceIsReweighedInItsOwnOrder() {
        Step step = readyDesign("late-for-school").steps[1];
        std::swap(step.entries[2], step.entries[3]);
        StepSheet sheet(step);
        std::vector<Entry> dry = sheet.step().devices()[1].entries;
        dry[0].weight = 7; // on time
        sheet.setDevice(dry);
        QCOMPARE(sheet.columns()[1].shares.weights, Weights({1, 7}));
    }

    void eventsWaitForADrawOrAWordThatIsGoneForAMoment() {
        Design design = readyDesigns().front();
        design.events = {{Form::Draw, "red", 2}, {Form::Draw, "blue", 1}};
        DesignDraft draft(design);
        for (const int draws : {1, 10, 4})
            change(draft, 0, [&](Step& frame) { frame.draws = draws; });
        change(draft, 0, [](Step& frame) { frame.entries[0].label = "blue"; });
        change(draft, 0, [](Step& frame) { frame.entries[1].label = "red"; });
        QCOMPARE(eventsIn(draft), QStringList({"draw 2 is red", "draw 1 is blue"}));
    }

    void anEventFollowsATagThatIsRenamedRowByRow() {
        Design design = readyDesign("spinner");
        design.steps[0].entries[0].tags = design.steps[0].entries[2].tags = {"warm"};
        design.events = {{Form::Draw, "warm", 1}};
        DesignDraft draft(design);
        for (const int row : {0, 2})
            change(draft, 0, [row](Step& frame) { frame.entries[row].tags = {"hot"}; });
        QCOMPARE(eventsIn(draft), QStringList{"draw 1 is hot"});
    }

    void eventsSurviveAnEdit() {
        Design design = readyDesign("late-for-school");
        design.events = {{Form::Draw, "rain", 1},
                         {Form::Draw, "late", 2},
                         {.form = Form::Count, .word = "late", .from = 1}};
        DesignDraft draft(design);
        type(draft, 1, 0, 0, "0.5");
        type(draft, 1, 1, 0, "");
        change(draft, 1, [](Step& frame) { frame.entries[0].label = "slow"; });
        change(draft, 0, [](Step& frame) { frame.draws = 2; });
        QCOMPARE(eventsIn(draft), QStringList({"Weather 1 is rain", "Bus is slow", "at least one is slow"}));
        draft.removeStep(0);
        QCOMPARE(eventsIn(draft), QStringList({"Bus is slow", "at least one is slow"}));
    }

    void anyEditsGiveAFileOrAReason() {
        int finished = 0;
        forEverySeed([&](std::uint64_t seed) {
            Random random(seed);
            Design design = anyDesign(random, Measure::Count, true);
            design.events = {{Form::Draw, "a", 1}};
            DesignDraft draft(design);
            for (int round = 0; round < 12; ++round) {
                const auto any = [&](std::size_t size) { return random.below(static_cast<int>(size)); };
                const std::size_t step = any(draft.design().steps.size());
                StepSheet sheet = draft.sheet(step);
                const std::size_t row = any(sheet.frame().entries.size());
                const std::string word = std::array{"1", "3", "0", "", "0.5", "a", "b"}[any(7)];
                const std::vector<std::function<void()>> edits{
                    [&] { type(draft, step, row, any(sheet.columns().size()), word); },
                    [&] { change(draft, step, [&](Step& frame) { frame.entries[row].label = word + "b"; }); },
                    [&] { change(draft, step, [&](Step& frame) { frame.draws = 1 + any(2); }); },
                    [&] { draft.setDependent(step, any(2) == 0); },
                    [&] { draft.addStep(step); },
                    [&] { draft.removeStep(step); },
                    [&] {
                        any(2) == 0 ? sheet.removeRow(row) : sheet.addRow({word + "c"});
                        draft.setSheet(step, sheet);
                    }};
                edits[any(edits.size())]();
                if (refusal([&] { design = draft.finish("Title", ""); }).empty()) {
                    ++finished;
                    QVERIFY(parseDesign(writeDesign(design)) == design);
                }
            }
        });
        QVERIFY(finished > 600);
    }

    void aChangedExperimentIsNeverListedTwiceUnderOneName() {
        Store store;
        ExperimentLibrary library(store.database, "lab");
        const auto heavier = [&](const Design& before) {
            DesignDraft draft(before);
            type(draft, 0, 0, 0, std::to_string(before.steps[0].entries[0].weight + 1));
            return library.revise(before, draft.finish(before.title, ""));
        };
        const Design tried = heavier(heavier(readyDesigns().front()));
        QCOMPARE(ownTitles(library), QStringList{"Two counters from a bag (2)"});
        store.play("lab", labSetup(tried), {{store.add("Ann"), "1=red 1=red"}});
        heavier(heavier(tried));
        QCOMPARE(ownTitles(library),
                 QStringList({"Two counters from a bag (3)", "Two counters from a bag (2)"}));
    }

    void theEventsOfAReadyExperimentAreKeptInEveryLanguage() {
        Store store;
        Design cards = readyDesign("two-cards");
        cards.events = {{.form = Form::Draw, .word = "king", .draw = 2, .name = "mine"}};
        ExperimentLibrary(store.database, "lab").replace(cards, ExperimentLibrary::Origin::Own);
        const ExperimentLibrary library(store.database, "lab", shouting);
        cards.events[0].word = "KING";
        QVERIFY(library.withKeptEvents(readyDesign("two-cards", shouting)).events == cards.events);
    }

    void aGuessIsRightIfEveryChanceIs() {
        const auto bag = [](int red, int blue, int draws) {
            return Design{"Bag", "", {{Device::Bag, {{"red", red}, {"blue", blue}}, draws, false}}};
        };
        QVERIFY(isRightGuess(bag(6, 4, 1), bag(3, 2, 1)) && isRightGuess(bag(6, 4, 2), bag(6, 4, 2)));
        QVERIFY(!isRightGuess(bag(6, 4, 1), bag(4, 6, 1)) && !isRightGuess(bag(6, 4, 2), bag(3, 2, 2)));
    }
};

QTEST_APPLESS_MAIN(Guarded<LabEditingTest>)

} // namespace lab_editing_suite

#include "lab_editing_test.moc"
