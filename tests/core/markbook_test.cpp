#include "core/formats/csv_writer.h"
#include "core/statistics/markbook.h"
#include "core/storage/attempt.h"
#include "core/storage/backups.h"
#include "core/storage/class_removal.h"
#include "core/storage/retention.h"
#include "tests/support/quiz_room.h"

namespace markbook_suite {

using namespace parlour;
using namespace parlour::test;
using enum QuizRoom::Place;

namespace {

Markbook bookOf(QuizRoom& room) {
    return {room.database, room.players.all()};
}

template <class Table>
QString csvOf(const Table& table) {
    std::string text;
    CsvWriter csv([&](std::string_view part) { text += part; });
    table.exportTable(csv);
    return asText(text).remove('\r');
}

QString scoresOf(const Markbook& book) {
    QStringList rows;
    for (const Markbook::Row& row : book.rows)
        rows << QString("%1 %2/%3+%4")
                    .arg(asText(row.pupil.getName().getFirstName()))
                    .arg(row.total.right)
                    .arg(row.total.outOf)
                    .arg(row.total.toTick);
    return rows.join(", ");
}

/// Whether the store's file, or a backup beside it, has those bytes.
bool isOnDisk(const Store& store, const QByteArray& words) {
    std::vector<std::string> paths = Backups(store.database.path()).list();
    paths.push_back(store.database.path());
    return std::ranges::any_of(
        paths, [&](const std::string& path) { return readFile(asText(path)).contains(words); });
}

} // namespace

class MarkbookTest : public QObject {
    Q_OBJECT

private slots:
    void scoresAndTroublesAddUpOverLessons() {
        QuizRoom room;
        room.take(0,
                  {{Chance, {"3/5"}}, {Choose, {"2"}}, {Venn, {"3", "3", "3", "1"}}, {Explain, {"Luck."}}});
        room.take(1, {{Choose, {"1"}}, {Chance, {"12/25"}}, {Chance, {"3/5"}}});
        room.set({}); // it has no column
        ClassStore(room.database).move({room.add("Eve").getId()}, "7A");
        room.clock += 86'400;
        room.lesson =
            room.set({QuizRoom::questions()[Chance], {.kind = quiz::Kind::Choose, .options = {"a", "b"}}});
        room.take(1, {{0, {"48%"}}, {1, {"1"}}});
        room.take(2, {{0, {"0.6"}}});
        const Markbook book = bookOf(room);
        QCOMPARE(scoresOf(book), "Ann 3/4+1, Bob 0/5+0, Cat 1/1+0, Dan 0/0+0, Eve 0/0+0");
        QVERIFY(book.rows[3].scores.at(0).isSet && !book.rows[4].scores[0].isSet &&
                book.rows[4].scores.at(1).isSet);
        QVERIFY(book.troubles.size() == 2 && book.troubles[0].times == 2);
        QCOMPARE(csvOf(book), "first_name,last_name,keeps_getting_wrong,to_tick,right,out_of,"
                              "2026-03-01 Counters,out_of,2026-03-02 Counters,out_of\n"
                              "Ann,,,1,3,4,3,4,,\n"
                              "Bob,,\"put the first one back (2); ideas about chance (1)\",0,0,5,0,4,0,1\n"
                              "Cat,,,0,1,1,,,1,1\n"
                              "Dan,,,0,0,0,,,,\n"
                              "Eve,,,0,0,0,,,,\n");
        QCOMPARE(Markbook(room.database, {room.lesson.pupils[4]}).lessons.size(), 1U);
    }

    void writtenAnswersWaitForTheirTicks() {
        QuizRoom room;
        room.take(1, {{Explain, {"It stays out."}}});
        room.take(0, {{Explain, {"Luck."}}});
        const Markbook before = bookOf(room);
        QVERIFY(before.written.size() == 2 && before.written[0].words == "Luck." &&
                before.written[1].row == 1);
        QVERIFY(!before.written[0].tick && before.written[0].model.empty());
        room.marks.tick(room.lesson.id, room.idOf(0), Explain, "Luck.", false);
        room.marks.tick(room.lesson.id, room.idOf(1), Explain, "It stays out.", true);
        room.lessons.reveal(room.lesson.id, true);
        const Markbook after = bookOf(room);
        QCOMPARE(scoresOf(after), "Ann 0/4+0, Bob 1/4+0, Cat 0/0+0, Dan 0/0+0");
        QVERIFY(after.written[1].tick == true && after.written[1].model == "One stays out.");
        QCOMPARE(asText(after.rows[0].troubles.at(0).what.render()), "explaining");
    }

    void exportedTextStaysText() {
        QuizRoom room;
        room.take(0, {{Explain, {"=1+1"}}});
        VERIFY_CONTAINS(csvOf(room.results()), "answer 4,,,,'=1+1,,,\n");
        room.add("=1+1", "@SUM(A1)");
        VERIFY_CONTAINS(csvOf(bookOf(room)), "\n'=1+1,'@SUM(A1),");
    }

    void hiddenNamesAreInTheOrderOfNoName() {
        QuizRoom room;
        for (std::size_t pupil = 0; pupil < 4; ++pupil)
            room.take(pupil, {{Explain, {"Luck."}}});
        Markbook book = bookOf(room);
        book.hideNames();
        LessonResults board = room.results();
        board.hideNames();
        QVERIFY(book.order == board.answers.order);
        QVERIFY(std::ranges::is_sorted(book.order, {}, [&](std::size_t at) { return room.idOf(at); }));
        for (std::size_t place = 0; place < 4; ++place) {
            QCOMPARE(book.names[book.order[place]].render(), "Pupil " + std::to_string(place + 1));
            QCOMPARE(book.written.at(place).row, book.order[place]);
        }
    }

    void marksFollowAMerge() {
        for (const bool wasInTheLesson : {true, false}) {
            QuizRoom room;
            room.take(0, {{Chance, {"3/5"}}, {Explain, {"Quokkas."}}});
            Attempt(room.database, room.lesson, room.lesson.pupils[0]).add({Explain, {"Quokkas."}});
            room.marks.tick(room.lesson.id, room.idOf(0), Explain, "Quokkas.", true);
            const std::string kept = wasInTheLesson ? room.idOf(1) : room.add("Bea").getId();
            room.players.merge(kept, room.idOf(0));
            VERIFY_CONTAINS(scoresOf(bookOf(room)), wasInTheLesson ? "Bob 2/4+0" : "Bea 2/4+0");
            QVERIFY(room.take(0, {{Chance, {"3/5"}}, {Explain, {"Quokkas."}}, {Choose, {"2"}}}));
            VERIFY_CONTAINS(scoresOf(bookOf(room)), " 3/4+0");
            room.players.remove(kept);
            QVERIFY(!isOnDisk(room, "Quokka"));
        }
    }

    void answersSurviveAMergeWithTypedTallies() {
        QuizRoom room;
        room.take(0, {{Chance, {"3/5"}}, {Choose, {"1"}}, {Choose, {"2"}}});
        Tally typed;
        typed.add(1, 5);
        room.lessons.record(room.lesson.id, room.kept().work[1].retyped(typed, {}));
        room.players.merge(room.idOf(1), room.idOf(0));
        VERIFY_CONTAINS(scoresOf(bookOf(room)), "Bob 1/4+0");
        QCOMPARE(room.kept().work[0].handIns.at(0).answered, 2);
    }

    void aPupilsWordsGoWithTheirName_data() {
        QTest::addColumn<int>("way");
        QTest::newRow("the player") << 0;
        QTest::newRow("the class") << 1;
        QTest::newRow("the class and its results") << 2;
    }

    void aPupilsWordsGoWithTheirName() {
        QFETCH(int, way);
        QuizRoom room;
        const std::string words = QString("Quokkas! ").repeated(200).trimmed().toStdString();
        Attempt attempt(room.database, room.lesson, room.lesson.pupils[0]);
        attempt.add({Explain, {words}});
        takeHandIn(room.database, attempt.handIn());
        attempt.playRest(Random(1));
        HandIn work = attempt.handIn();
        takeHandIn(room.database, work);
        room.take(0, {{Explain, {"Quokkas, in question."}}});
        room.take(1, {{Explain, {"Wombats."}}});
        room.marks.tick(room.lesson.id, room.idOf(0), Explain, words, true);
        QVERIFY(isOnDisk(room, "Quokka"));
        if (way == 0) {
            room.players.remove(room.idOf(0));
        } else {
            Backups(room.database.path()).make(room.database, "daily");
            QVERIFY(removeClass(room.database, {"7A", way == 2, true}).empty());
        }
        QVERIFY(!isOnDisk(room, "Quokka"));
        QCOMPARE(isOnDisk(room, "Wombats"), way == 0);
        QCOMPARE(room.database.integer("SELECT count(*) FROM ticks"), 0);

        refusal([&] { takeHandIn(room.database, work); });
        work.answers.push_back({Chance, {"3/5"}});
        refusal([&] { takeHandIn(room.database, work); });
        VERIFY_CONTAINS(refusal([&] { attempt.add({Explain, {words}}); }), "deleted");
        QVERIFY(
            !refusal([&] { room.marks.tick(room.lesson.id, room.idOf(0), Explain, words, true); }).empty());
        QVERIFY(!isOnDisk(room, "Quokka"));
        QCOMPARE(bookOf(room).written.size(), way == 0 ? 1U : 0U);
    }

    void aBackupWithAnswersOfItsOwnIsNoticed() {
        QuizRoom room;
        room.take(0, {{Explain, {"Luck."}}});
        Attempt attempt(room.database, room.lesson, room.lesson.pupils[1]);
        const std::vector<std::function<void()>> changes{
            [&] {
                room.take(0, {{Explain, {"Luck."}}, {Chance, {"3/5"}}});
            },
            [&] { room.marks.tick(room.lesson.id, room.idOf(0), Explain, "Luck.", true); },
            [&] {
                room.marks.setHands(room.lesson.id, Choose, {{"1", 2}});
            },
            [&] {
                attempt.add({Chance, {"1/2"}});
            }};
        for (int number = 0; const auto& change : changes) {
            const std::string path = room.folder.filePath(QString("%1.db").arg(++number)).toStdString();
            Backups::saveCopy(room.database, path);
            Database before(path, Database::Role::ReadOnly);
            QVERIFY(holdsDataOf(before, room.database, 1));
            change();
            QVERIFY2(holdsDataOf(room.database, before, 1) && !holdsDataOf(before, room.database, 1),
                     path.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(Guarded<MarkbookTest>)

} // namespace markbook_suite

#include "markbook_test.moc"
