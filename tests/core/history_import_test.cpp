#include "core/exchange/history_import.h"
#include "core/statistics/class_view.h"
#include "core/text/utc_time.h"
#include "tests/support/store.h"

#include <QTest>

#include <algorithm>

namespace history_import_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

const QByteArray sample = readFile(PARLOUR_SOURCE "/tests/fixtures/history.csv");
const QByteArray bobId = "7b0c1f6e-52a4-4c1d-9a53-0e6f4d2b8a01";

ImportedFile import(Store& store, const QByteArray& bytes) {
    writeFile(store.folder.filePath("in.csv"), bytes);
    return importHistories(store.database, {store.folder.filePath("in.csv").toStdString()}).at(0);
}

QByteArray changed(const QByteArray& from, const QByteArray& to) {
    return QByteArray(sample).replace(from, to);
}

QByteArray withoutLine(int line) {
    QByteArrayList lines = sample.split('\n');
    lines.removeAt(line - 1);
    return lines.join('\n');
}

} // namespace

class HistoryImportTest : public QObject {
    Q_OBJECT

private slots:
    void importingTwiceIsHarmless() {
        Store store;
        QCOMPARE(import(store, sample).summary().render(), "Matches: 6 new, 0 known.");
        QCOMPARE(import(store, sample).summary().render(), "Matches: 0 new, 6 known.");
        QCOMPARE(asText(store.csv()).remove('\r'), asText(sample.mid(3)).remove('\r'));
        QCOMPARE(store.history.record("card-drop")->holder.getFullName(), "Bob Smith");
    }

    void anyHistoryComesBackTheSame() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Random random(seed);
            Store source;
            std::vector players{source.add("=1+1", "'t Hooft"), source.add("a,\"b\"", "-x;"),
                                source.add("Sam"), source.add("Sam"), source.add("Gone")};
            source.database.write([&] {
                for (int match = 0; match < 30; ++match) {
                    std::rotate(players.begin(), players.begin() + random.below(5), players.end());
                    source.clock -= 60L * random.below(3);
                    source.playAtRandom(*allGames()[random.next() % allGames().size()],
                                        {players.begin(), players.begin() + 2 + random.below(4)}, random);
                }
                source.play("dice", "-2dF", {{players[0], "-1 0"}});
                source.play("dice", "0d6", {{players[1], ""}});
                source.players.remove(players[0].getId());
            });
            Store target;
            QCOMPARE(import(target, QByteArray::fromStdString(source.csv())).summary().render(),
                     "Matches: 32 new, 0 known.");
            QVERIFY(target.finished() == source.finished());
        }
    }

    void aSpreadsheetMayHaveHadItsWay() {
        QByteArrayList sorted = sample.split('\n');
        std::swap(sorted[1], sorted.last());
        const QByteArrayList variants{changed(",", ";"),
                                      changed(",", "\t"),
                                      changed("ë", "\xEB").replace("úñ", "\xFA\xF1").mid(3),
                                      changed("01T", "01 ").replace(":00Z", ""),
                                      changed("T09", "T10").replace(":00Z", ":00.000+01:00"),
                                      changed(",win,2,3,", ",Win,2.00,3.0,"),
                                      "History,,\r\n\r\n" + sample.mid(3),
                                      sample + sample,
                                      sorted.join('\n'),
                                      changed(bobId, bobId.toUpper())};
        Store reference;
        import(reference, sample);
        for (const QByteArray& variant : variants) {
            Store store;
            VERIFY_CONTAINS(import(store, variant).summary().render(), "6 new");
            QCOMPARE(store.csv(), reference.csv());
        }
    }

    void aContradictionRefusesTheWholeFile() {
        const std::vector<std::pair<QByteArray, const char*>> cases{
            {changed("loss,1,3", "win,1,3"), "Line 3: The outcome is given as “win”"},
            {changed(",-10,", ",10,"), "Line 4: The score is given as 10, but the moves make it -10"},
            {withoutLine(2), "Line 2: Seat 1 of this match is missing"},
            {withoutLine(3), "Line 2: Seat 2 of this match is missing"},
            {changed(",,-10,", ",win,-10,"), "Line 4: The outcome"},
            {changed("3 4\r", "1 7\r").replace("3 4\n", "1 7\n"), "Line 5: The dice 2d6 cannot show"},
            {changed("red red yellow", "red yellow"), "Line 3: The moves number 2"},
            {changed("rock rock", "rock lizard"), "Line 7: “lizard” is not a move"},
            {changed("card-drop,2", "card-drop,1"), "Line 3: Seat 1 is taken twice"},
            {changed("c94e7a20-3d8b-4f65-b1c7-5a2e9d70f302", bobId),
             "Line 3: Bob Smith cannot sit in two seats"},
            {changed("2026-03-01T09:36:00Z", "01/03/2026 09:36"), "Line 8: The column finished_at"},
            {changed(",dice,", ",chess,"), "Line 5: There is no game"},
            {changed(",random,", ",oracle,"), "Line 6: The opponent"},
            {changed("f106", "f1"), "Line 8: The column match_id"},
            {changed(",score,", ",points,"), "Line 1: The column score is missing"},
            {"First name\nBob\n", "not a history file"}};
        Store store;
        for (const auto& each : cases)
            VERIFY_CONTAINS(import(store, each.first).summary().render(), each.second);
        QVERIFY(store.finished().empty() && store.players.all().empty());
        import(store, changed("win,1,random", "win,41,random"));
        QCOMPARE(store.history.record("rock-paper-scissors")->score, 41);
    }

    void playersAreMatchedByIdThenByTheOnlyName() {
        using Found = ImportedPlayer::Found;
        Store store;
        Player bob = store.add("bob", "smith");
        store.add("Zoë", "Núñez");
        store.add("Zoë", "Núñez");
        const ImportedFile first = import(store, sample);
        QCOMPARE(first.players.at(0).found, Found::ByName);
        QCOMPARE(first.players.at(1).found, Found::Added);
        bob.setName({"Robert", ""});
        store.players.update(bob);
        const ImportedFile second = import(store, changed("1f3a9c5d", "2f3a9c5d"));
        QVERIFY(second.players.at(0).found == Found::ById && second.players.at(1).found == Found::ById);
        QCOMPARE(store.finished({.players = {bob.getId()}}).size(), 10U);
    }

    void namesakesStartersAndDeletedPlayersStayApart() {
        Store store;
        store.players.addStartersIfNew();
        store.add("Bob", "Smith");
        import(store, changed("Zoë,Núñez", "Bob,Smith"));
        QCOMPARE(store.players.all().size(), 4U);
        import(
            store,
            changed("Zoë,Núñez", "Deleted player,").replace("Bob,Smith", "Player One,").replace("-4", "-5"));
        QCOMPARE(store.players.all().size(), 5U);
        QVERIFY(store.finished().at(1).seats.at(1).name.isErased());
    }

    void aPreviewOrACancelChangesNothing() {
        Store store;
        const std::string path = PARLOUR_SOURCE "/tests/fixtures/history.csv";
        QCOMPARE(summarise(previewHistories(store.database, {path, "missing.csv", path})).render(),
                 "Matches: 6 new, 6 known.");
        std::stop_source stop;
        const Progress late{stop.get_token(), [&](double done) { done > 0.8 && stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, importHistories(store.database, {path}, late));
        QVERIFY(store.finished().empty() && store.players.all().empty());
    }

    void onlyRealTimesAreRead() {
        QCOMPARE(parseUtc("2024/2/29 23:59:59"), 1'709'251'199);
        for (const char* text :
             {"2026-02-29T00:00:00Z", "2026-03-01", "2026-03-01T24:00:00Z", "46082.39", "2026-03-01 09:31 PM",
              "1970-01-01T00:00+01:00", "9998-12-31T23:59:59-05:00"})
            QVERIFY2(!parseUtc(text), text);
    }

    void theClassViewPoolsTheChosenPupils() {
        Store store;
        import(store, sample);
        const ClassHistory history = readClassHistory(store.history, {.game = "card-drop"});
        std::string csv;
        ClassView(history.experiments.at(0), history.people).exportCsv([&](std::string_view row) {
            csv += row;
        });
        VERIFY_CONTAINS(csv, "pooled,exact\r\nBob,Smith,Yellow,3,0.666667,0.500000,0.500000\r\n");
        const ClassView zoeAlone(history.experiments.at(1), {history.people.at(1)});
        QCOMPARE(zoeAlone.pooled.values, std::vector<double>({1, 0, 1, 0, 0}));
        QCOMPARE(zoeAlone.exact.values, std::vector<double>({1.5, 0.125, 0.375, 0.375, 0.125}));
    }
};

QTEST_APPLESS_MAIN(Guarded<HistoryImportTest>)

} // namespace history_import_suite

#include "history_import_test.moc"
