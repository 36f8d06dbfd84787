#include "core/exchange/history_import.h"
#include "core/exchange/odds_csv.h"
#include "core/games/lab/lab_type.h"
#include "core/inbox/parlour_file.h"
#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "core/statistics/class_view.h"
#include "tests/support/store.h"

#include <QStringEncoder>
#include <QTest>

namespace lab_files_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;

namespace {

const QByteArray sample = R"({"parlour": 1, "title": "Bag", "measure": "count", "of": "red", "later": [1],
    "steps": [{"device": "bag", "draws": 2, "replace": false,
               "outcomes": [{"label": "red", "weight": 3}, {"label": "blü", "weight": 2}]}]})";

Design read(const QByteArray& bytes) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("bag.parlour"), bytes);
    return readDesignFile(folder.filePath("bag.parlour").toStdString());
}

QByteArray changed(const char* from, const QByteArray& to) {
    return QByteArray(sample).replace(from, to);
}

void drawSome(Store& store, const Design& design, int trials) {
    const Player ann = store.add("Ann");
    Random random(1);
    while (trials-- > 0) {
        Match match = labType().newMatch(labSetup(design));
        match.seat(ann.getId(), ann.getName());
        drawByHand(Recorder(design), match, random);
        static_cast<void>(store.matches.save(match, store.clock));
    }
}

} // namespace

class LabFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileReadsTheSameHoweverItWasSaved() {
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(sample));
        for (const QByteArray& variant :
             {"\xEF\xBB\xBF" + sample, changed("\n", "\r\n"), wide, changed("3}", "3.0}"),
              changed("3}", "\"3\"}"), changed("\"bag\"", "\"Bag\""), changed("\"red\"", "\" red \"")})
            QVERIFY(read(variant) == read(sample));
        for (const Design& design : readyDesigns())
            QVERIFY(parseDesign(writeDesign(design)) == design);
    }

    void aBadFileNamesItsCause() {
        const std::vector<std::pair<QByteArray, const char*>> cases{
            {"", "bag.parlour: This is not an experiment file"},
            {changed("false,", "false"), "mistake in line 3"},
            {"[1]", "no “parlour” version"},
            {QByteArray(100'000, '['), "mistake in line 1"},
            {sample + QByteArray(1'048'576, ' '), "at most 1 MB"},
            {changed("ü", "\xFC"), "UTF-8"},
            {changed(": 1,", ": 3,"), "newer version of Parlour: its format is 3"},
            {changed("3}", "1e999}"), "too large"},
            {changed("3}", "0}"), "Step 1: The weight of “red” must be"},
            {changed("3}", "1000001}"), "The weight of “red” must be"},
            {changed("3}", "2.5}"), "Step 1: “weight” must be a whole number"},
            {changed("3}", "3, \"colour\": \"url(x)\"}"), "must be written like #f7c531"},
            {changed("blü", "red"), "“red” is there twice"},
            {changed("blü", "a\\nb"), "A label"},
            {changed(": 2,", ": 6,"), "more draws than counters"},
            {changed("\"outcomes\": [", "\"outcomes\": [], \"x\": ["), "no outcomes"},
            {changed("\"count\"", "\"sum\""), "“red” is not a whole number"},
            {changed("\"count\"", "\"mean\""), "must be one of sequence, count"},
            {changed("\"of\"", "\"off\""), "needs a label to look for"},
            {changed("\"of\": \"red\"", "\"of\": \"green\""), "No outcome has the label “green”"},
            {changed("2, \"replace\": false", "1001"), "The number of draws must be"},
            {changed("\"later\": [1]", "\"mystery\": \"12\""), "The file has been changed"}};
        for (const auto& each : cases)
            VERIFY_CONTAINS(refusal([&] { read(each.first); }), each.second);
    }

    void theIdFollowsTheChanceAndNotTheWords() {
        QCOMPARE(read(changed("\"Bag\"", "\"Other\"")).id(), read(sample).id());
        QVERIFY(read(changed("3}", "4}")).id() != read(sample).id());
        QVERIFY(read(changed("\"of\": \"red\"", "\"of\": \"blü\"")).id() != read(sample).id());
        const std::vector<Design> shouted =
            readyDesigns({[](const char*, const char* text, int) { return text + std::string("!"); }, {}});
        for (std::size_t at = 0; at < shouted.size(); ++at)
            QCOMPARE(shouted[at].id(), readyDesigns()[at].id());
        QCOMPARE(QString::fromStdString(labType().defaultSetup),
                 "s5e83b51f Two counters from a bag"); // histories hold it
    }

    void prizesTellGamesApartAndFollowARenaming() {
        Design game = readyDesigns().front();
        game.wager = Wager{1, {{"red, red", 5}, {"blue, red", 2}}};
        Design dearer = game;
        dearer.wager->stake = 2;
        QVERIFY(game.id() != dearer.id());
        game.steps[0].entries[0].label = "dark red";
        game.followRenaming("red", "dark red");
        QVERIFY(game.wager == (Wager{1, {{"dark red, dark red", 5}, {"blue, dark red", 2}}}));
    }

    void aMysteryKeepsItsWeightsUntilTheWordIsGiven() {
        Design secret = read(changed("3}", "777777}"));
        secret.mystery = Mystery::behind("Open Sesame");
        const std::string file = writeDesign(secret);
        QVERIFY(file.find("777777") == std::string::npos && file.find("weight") == std::string::npos &&
                file.find("esame") == std::string::npos);
        Design handedOut = parseDesign(file);
        QVERIFY(handedOut == secret && !handedOut.mystery->opensTo("") &&
                handedOut.mystery->opensTo(" open sesame"));
        const LabModel model(std::make_shared<Recorder>(handedOut));
        VERIFY_CONTAINS(refusal([&] { static_cast<void>(model.exactOdds({})); }), "mystery");
        QVERIFY(!model.grid() && model.simulate({50, 1}, {}).count({2, 2}) == 50);
        handedOut.steps[0].entries[0].weight = 5;
        QCOMPARE(handedOut.id(), secret.id());
        handedOut.mystery->isRevealed = true;
        QVERIFY(!parseDesign(writeDesign(handedOut)).isVeiled());
    }

    void labelsStayTextInFilesAndTravelWithoutTheExperiment() {
        const Design design{
            "=Odd, \"one\"", "", {{Device::Spinner, {{"=1+1 %20", 1}, {"Dark Blue, \"x\"", 2}}, 2}}};
        std::string odds;
        exportOddsCsv(LabModel(std::make_shared<Recorder>(design)),
                      [&](std::string_view row) { odds += row; });
        VERIFY_CONTAINS(odds, "result,ways,out_of,probability\r\n\"'=1+1 %20, =1+1 %20\",1,9,");
        Store pupil;
        drawSome(pupil, design, 40);
        VERIFY_CONTAINS(pupil.csv(), "1==1+1%20%2520 2=Dark%20Blue,%20");

        Store teacher;
        writeFile(teacher.folder.filePath("h.csv"), QByteArray::fromStdString(pupil.csv()));
        importHistories(teacher.database, {teacher.folder.filePath("h.csv").toStdString()});
        QVERIFY(teacher.finished().size() == 40 && teacher.finished() == pupil.finished());
        const auto classView = [&] {
            const ClassHistory history = readClassHistory(teacher.history, {});
            return ClassView(history.experiments.at(0), history.people);
        };
        VERIFY_CONTAINS(classView().whyNotExact.render(), "Open this experiment’s file");
        const Tally unaided = classView().comparison.seen.now();
        teacher.history.define("lab", labSetup(design), writeDesign(design));
        QVERIFY(classView().comparison.seen.now() == unaided && classView().exact.values.at(3) == 4.0 / 9);
        std::string table;
        classView().exportCsv([&](std::string_view row) { table += row; });
        VERIFY_CONTAINS(table, "Ann,,\"'=1+1 %20, =1+1 %20\",40,");
    }

    void aTrialStopsAtWhatItWaitsFor() {
        Store store;
        drawSome(store, {"Wait", "", {{Device::Coin, {{"h"}, {"t"}}, 2}}, Measure::Until, "h"}, 30);
        QStringList lines;
        for (const Match& match : store.finished())
            lines << asText(labType().summarise(match).render());
        lines.sort();
        lines.removeDuplicates();
        QCOMPARE(lines,
                 QStringList({"Lab: Wait. Ann drew h. Result: 1", "Lab: Wait. Ann drew t, h. Result: 2",
                              "Lab: Wait. Ann drew t, t. Result: never"}));
    }
};

QTEST_APPLESS_MAIN(Guarded<LabFilesTest>)

} // namespace lab_files_suite

#include "lab_files_test.moc"
