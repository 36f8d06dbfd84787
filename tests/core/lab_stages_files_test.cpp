#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "core/lab/starters.h"
#include "core/lessons/lesson_json.h"
#include "tests/support/designs.h"
#include "tests/support/room.h"
#include "tests/support/seeds.h"

namespace lab_stages_files_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;

namespace {

const QByteArray lists = R"({"dry": [{"label": "late"}, {"label": "on time", "weight": 9}],
    "rain": [{"label": "late", "weight": 2}, {"label": "on time", "weight": 3}]})";
const QByteArray given = R"({"draw": 2, "is": "late"})";
const QByteArray sample = R"({"parlour": 2, "title": "Bus", "shown": "decimal", "measure": "sequence",
    "steps": [{"name": "Weather", "device": "spinner",
               "outcomes": [{"label": "rain", "weight": 3, "tags": ["wet"]}, {"label": "dry", "weight": 7}]},
              {"device": "spinner", "after": )" +
                          lists + R"(}],
    "questions": [{"ask": "explain", "text": "Why?", "later": [1]},
                  {"ask": "chance", "of": {"name": "soaked", "count": "wet", "from": 1}, "given": )" +
                          given + "}]}";

Design read(const QByteArray& bytes) {
    return parseDesign(bytes.toStdString());
}

QByteArray changed(const QByteArray& from, const QByteArray& to) {
    return QByteArray(sample).replace(from, to);
}

} // namespace

/// Version 2 of the experiment file, and what it must leave as it was.
class LabStagesFilesTest : public QObject {
    Q_OBJECT

private slots:
    void listsFollowTheStepBeforeAndQuestionsAreKept() {
        const Design design = read(sample);
        const LabModel model(std::make_shared<Recorder>(design));
        QCOMPARE(model.nameOf(1).render(), "rain, late");
        QVERIFY(model.exactOdds({}).ways == (std::vector<mpz_class>{12, 18, 7, 63}));
        QCOMPARE(design.questions.at(0).text, "Why?");
        QCOMPARE(design.questions.at(1).of.value().name, "soaked");
        QVERIFY(parseDesign(writeDesign(design)) == design);
    }

    void anyDesignReadsBackTheSameVeiledOrNot() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Design design = anyDesign(random, Measure::Count, true);
            QVERIFY(parseDesign(writeDesign(design)) == design);
            const Design veiled = surprise(design, random);
            QVERIFY(parseDesign(writeDesign(veiled)) == veiled);
            QVERIFY(writeDesign(veiled).find("weight") == std::string::npos);
        });
        for (const Starter& starter : starters())
            QVERIFY(parseDesign(writeDesign(starter.design)) == starter.design);
    }

    void aMysteryOpensWhateverItsQuestionsTakeAsGiven() {
        Design design = readyDesigns().front();
        const Condition bothRed{.form = Condition::Form::Count, .word = "red", .from = 2};
        design.questions = {{SetQuestion::Kind::Chance, bothRed, bothRed}};
        forEverySeed([&](std::uint64_t seed) {
            Random random(seed);
            const Design veiled = surprise(design, random);
            QVERIFY(parseDesign(writeDesign(veiled)) == veiled);
        });
    }

    void aMalformedListOrEventNamesItsCause() {
        const auto asGiven = [](const QByteArray& event) { return changed(given, event); };
        const std::vector<std::pair<QByteArray, const char*>> cases{
            {changed(lists, "[]"), "Step 2: “after” must give a list of outcomes for each label"},
            {changed(lists, "{}"), "Step 2: “after” has no outcomes for “rain”"},
            {changed(lists, R"({"rain": [{"label": "late"}]})"), "Step 2: “after” has no outcomes for “dry”"},
            {changed(lists, R"({"rain": [], "dry": [{"label": "late"}]})"), "no outcomes for “rain”"},
            {changed(lists, R"({"rain": 3})"), "Step 2: After “rain”: “rain” must be a list"},
            {changed("\"dry\": [", R"("snow": [{"label": "late"}], "dry": [)"),
             "a list for “snow”, which the step before cannot give"},
            {changed(": 9", ": 0"), "Step 2: After “dry”: The weight of “on time” must be"},
            {changed("on time", "late"), "After “rain”: The label “late” is there twice"},
            {changed("\"after\"", R"("outcomes": [], "after")"), "a step cannot have both"},
            {changed("\"outcomes\"", R"("after": {}, "unknown")"),
             "Step 1: The first step cannot have “after”"},
            {changed(R"("spinner", "after")", R"("bag", "replace": false, "draws": 6, "after")"),
             "After “rain”: It has more draws than counters"},
            {changed("\"parlour\": 2", "\"parlour\": 1"), "“after” needs version 2"},
            {changed(R"(["wet"])", "7"), "Step 1: “tags” must be a list"},
            {changed("decimal", "odds"), "must be one of fraction, decimal, percent"},
            {asGiven("7"), "Question 2: "},
            {asGiven("{}"), "Question 2: An event needs just one of"},
            {asGiven(R"({"draw": 1, "is": "rain", "count": "rain"})"), "An event needs just one of"},
            {asGiven(R"({"is": "late"})"), "“draw”"},
            {asGiven(R"({"draw": 3, "is": "late"})"), "There is no draw 3: a trial has 2"},
            {asGiven(R"({"draw": 1, "is": "late"})"), "No outcome of draw 1 has the label or tag “late”"},
            {asGiven(R"({"count": "snow"})"), "No outcome has the label or tag “snow”"},
            {asGiven(R"({"count": "late", "from": 2, "to": 1})"), "“from” is more than “to”"},
            {asGiven(R"({"from": 7})"), "the results are not numbers"},
            {asGiven(R"({"or": []})"), "need at least one event to join"},
            {asGiven(R"({"count": "late", "from": 2})"), "Question 2: What is given can never happen"},
            {asGiven(QByteArray(R"({"not":)").repeated(20'000) + given + QByteArray(20'000, '}')),
             "at most 10 deep"},
            {asGiven(R"({"or": [)" + (given + ',').repeated(1000) + given + "]}"),
             "The number of parts in all the events must be"},
            {changed("\"questions\"", R"("events": [{"count": "snow"}], "questions")"),
             "Event 1: No outcome"}};
        for (const auto& each : cases)
            VERIFY_CONTAINS(refusal([&] { read(each.first); }), each.second);
    }

    void onlyAFileThatUsesANewKeySaysVersion2() {
        const std::vector<std::function<void(Design&)>> novelties{
            [](Design& design) { design.steps[0].name = "Counter"; },
            [](Design& design) { design.steps[0].entries[0].tags = {"warm"}; },
            [](Design& design) { design.measure = Measure::Longest; },
            [](Design& design) { design.shown = ChanceStyle::Percent; },
            [](Design& design) { design.events = {{Condition::Form::Same}}; },
            [](Design& design) { design.questions.emplace_back(); },
            [](Design& design) { design.steps = starters().back().design.steps; }};
        for (const auto& novelty : novelties) {
            Design design = readyDesigns().front();
            QVERIFY(writeDesign(design).starts_with("{\n  \"parlour\": 1,"));
            novelty(design);
            QVERIFY(writeDesign(design).starts_with("{\n  \"parlour\": 2,"));
        }
    }

    void aLessonSaysTheVersionOfItsExperiment() {
        for (const auto& [family, version] : {std::pair("two-coins", 1), std::pair("pick-a-bag", 2)}) {
            const Room room("lab", writeDesign(readyDesign(family)));
            const std::string file = writeLesson(room.lesson);
            QVERIFY(file.starts_with("{\n  \"parlour\": " + std::to_string(version)));
            Design handedOut = readyDesign(family);
            handedOut.questions.clear(); // they may have a teacher's answers
            QVERIFY(parseLesson(file).design() == handedOut);
            const HandIn work = parseHandIn(writeHandIn(room.workOf(0)));
            QCOMPARE(work.matches(room.lesson, room.lesson.pupils[0]).size(), 5U);
        }
    }

    void aVersion1FileIgnoresTheNewKeysAsItDid() {
        const QByteArray plain = readFile(PARLOUR_SOURCE "/tests/fixtures/released-bag.parlour");
        QByteArray odd = plain;
        odd.replace("\"device\"", R"("name": 5, "after": 5, "device")")
            .replace("\"label\"", R"("tags": 5, "label")")
            .replace("\"steps\"", R"("shown": 5, "events": 5, "questions": 5, "steps")");
        QCOMPARE(writeDesign(read(odd)), plain.toStdString());
    }

    // Results pool by these, and version 1.1 stored them.
    void theReleasedExperimentsKeepTheirIds() {
        QStringList ids{asText(read(readFile(PARLOUR_SOURCE "/tests/fixtures/released-bag.parlour")).id())};
        for (const Design& design : readyDesigns())
            ids << asText(design.id());
        QCOMPARE(ids.first(13).join(' '),
                 "c90bfef04 s5e83b51f c4769b3c3 s2f23d540 r11b6dc9e p20335ec4 c6bd07590 "
                 "ua8964872 d0a2ec87e c26cd413a c6a8a89f8 sb7b66f30 a802f11be");
    }

    void theIdFollowsTheListsAndWhatATagCounts() {
        const std::string id = read(sample).id();
        QCOMPARE(read(changed("Weather", "Sky").replace("decimal", "percent").replace("wet", "damp")).id(),
                 id);
        QVERIFY(read(changed(": 9", ": 8")).id() != id);
        Design kings = starters().at(4).design;
        kings.of = "king";
        QVERIFY(kings.id() != starters().at(4).design.id());
    }
};

QTEST_APPLESS_MAIN(Guarded<LabStagesFilesTest>)

} // namespace lab_stages_files_suite

#include "lab_stages_files_test.moc"
