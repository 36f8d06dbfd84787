#include "core/exchange/history_import.h"
#include "core/exchange/player_import.h"
#include "core/inbox/inbox.h"
#include "core/lab/design_json.h"
#include "core/statistics/class_view.h"
#include "core/storage/attempt.h"
#include "core/storage/class_store.h"
#include "tests/support/room.h"

#include <QTest>

#include <algorithm>

namespace hand_ins_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

using Source = PupilWork::Source;

HandIn firstOf(HandIn work, std::size_t trials) {
    work.trials.resize(trials);
    return work;
}

/// Empty if the board, the history and the class view agree on each pupil. Typed tallies are on the board
/// alone.
QString disagreement(const Room& room) {
    const ClassHistory view = readClassHistory(room.history, {});
    const LessonResults board = room.results();
    for (const PupilWork& work : board.kept.work) {
        const std::string& id = work.pupil.getId();
        const Tally counted = work.source == Source::File ? work.tally : Tally();
        const auto totals = std::ranges::find(view.experiments, board.odds->experiment.key(),
                                              [](const ClassTallies& each) { return each.experiment.key(); });
        const Tally viewed =
            totals != view.experiments.end() && totals->byId.contains(id) ? totals->byId.at(id) : Tally();
        if (tallyOf(board.odds->experiment, room.finished({.players = {id}})) != counted || viewed != counted)
            return asText(work.pupil.getName().getFullName());
    }
    return {};
}

void type(Room& room, const Tally& tally) {
    room.lessons.record(room.lesson.id, room.ann().retyped(tally, room.ann().vote));
}

Tally sevens(std::int64_t count) {
    Tally tally;
    tally.add(7, count);
    return tally;
}

} // namespace

class HandInsTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstStandsUntilTheTeacherChooses() {
        Room room;
        const HandIn first = room.workOf(0, 1, 3);
        const HandIn afterTheReveal = room.workOf(0, 2, 7);
        HandIn edited = first;
        edited.vote = 7;
        QVERIFY(takeHandIn(room.database, firstOf(first, 2)));
        for (int again = 0; again < 5; ++again)
            QVERIFY(!takeHandIn(room.database, afterTheReveal) && !takeHandIn(room.database, edited));
        QVERIFY(room.ann().isInQuestion() && room.ann().vote == 3 && room.ann().handIns.size() == 3);
        QCOMPARE(room.finished().size(), 2U);
        QVERIFY(takeHandIn(room.database, first));
        QCOMPARE(room.finished().size(), 5U);
        for (const std::size_t index : {1, 2, 0, 1, 0}) {
            room.lessons.choose(room.lesson.id, room.ann().pupil, room.ann().handIns.at(index).id);
            for (const HandIn& each : {first, afterTheReveal, edited})
                QVERIFY(!takeHandIn(room.database, each));
            QVERIFY(!room.ann().isInQuestion() && room.ann().vote == (index == 0 ? 3 : 7));
            QCOMPARE(room.finished().size(), 5U);
            QVERIFY(room.history.contains((index == 1 ? afterTheReveal : first).trials.back().id));
            QCOMPARE(disagreement(room), "");
        }
    }

    void filesThatWaitTogetherAreTakenInTheOrderOfTheWork() {
        Room room;
        HandIn slowClock = room.workOf(0, 2);
        slowClock.trials.front().finishedAt = slowClock.handedInAt = 0;
        save(firstOf(room.workOf(0, 1), 1), room.shared.filePath("Ann.parlour"));
        save(slowClock, room.shared.filePath("Ann (2).parlour"));
        save(room.workOf(0, 3), room.shared.filePath("Ann (3).parlour"));
        HandIn earlier = firstOf(room.workOf(1, 4), 2);
        earlier.trials.front().finishedAt -= 600;
        save(room.workOf(1, 5), room.shared.filePath("a/Bob.parlour"));
        save(earlier, room.shared.filePath("b/Bob.parlour"));
        QVERIFY(Inbox().look(room.database, room.lesson.id));
        QCOMPARE(room.finished().size(), 1U + 2U);
        QCOMPARE(disagreement(room), "");
        QVERIFY(!Inbox().look(room.database, room.lesson.id));
    }

    void emptiedTalliesGiveWayToTheFileAgain() {
        Room room;
        const HandIn work = room.workOf(0, 1, 7);
        takeHandIn(room.database, firstOf(work, 3));
        for (int again = 0; again < 5; ++again) {
            type(room, sevens(4));
            QVERIFY(room.ann().trials == 4 && room.finished().empty());
            QVERIFY(!takeHandIn(room.database, again < 2 ? firstOf(work, 3) : work));
            type(room, {});
            QVERIFY(room.ann().source == Source::File && room.ann().vote == 7);
            QCOMPARE(room.ann().trials, again < 2 ? 3 : 5);
            QCOMPARE(disagreement(room), "");
        }
    }

    void theThreeViewsAgreeWhateverHappens() {
        for (int seed = 1; seed <= 4; ++seed) {
            Room room;
            room.database.runScript("PRAGMA synchronous = OFF");
            Random random(seed);
            const std::array strands{room.workOf(0, 1, 3), room.workOf(0, 2), room.workOf(0, 3, 7),
                                     room.workOf(1, 4)};
            for (int step = 0; step < 80; ++step) {
                const PupilWork ann = room.ann();
                const int event = random.below(7);
                if (event == 0 && !ann.handIns.empty())
                    room.lessons.choose(room.lesson.id, ann.pupil,
                                        ann.handIns[random.below(static_cast<int>(ann.handIns.size()))].id);
                else if (event == 1)
                    type(room, random.below(3) == 0 ? sevens(9) : Tally());
                else if (const auto last =
                             room.history.latest(ann.pupil.getId(), "dice", "2d6", {1LL << 40, 1});
                         event == 2 && !last.empty())
                    room.history.remove(std::array{last.front().key});
                else
                    takeHandIn(room.database, firstOf(strands.at(random.below(4)), 1 + random.below(5)));
                QVERIFY2(disagreement(room).isEmpty(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void mergingTwoPupilsPutsTheLesserWorkInQuestion() {
        for (const std::size_t kept : {0, 1}) {
            Room room;
            takeHandIn(room.database, firstOf(room.workOf(0), 2));
            takeHandIn(room.database, room.workOf(1));
            room.players.merge(room.lesson.pupils[kept].getId(), room.lesson.pupils[1 - kept].getId());
            QVERIFY(room.ann().isInQuestion() && room.ann().trials == 5 && room.ann().handIns.size() == 2);
            room.lessons.choose(room.lesson.id, room.ann().pupil, room.ann().handIns.front().id);
            QCOMPARE(room.finished().size(), 2U);
            QCOMPARE(disagreement(room), "");
            ClassStore(room.database).erase(ClassStore(room.database).idsEverIn("7A"), true);
            QCOMPARE(room.database.integer("SELECT count(*) FROM hand_ins"), 0);
        }
    }

    void whatVersionOnePointOneCountedIsFoundAmongTheFiles() {
        Room room;
        const HandIn wiped = firstOf(room.workOf(0, 1), 2);
        const HandIn counted = room.workOf(0, 2);
        takeHandIn(room.database, counted);
        for (const Match& match : wiped.matches(room.lesson, room.ann().pupil))
            room.history.add(match);
        passThroughSchema5(room.database);
        QVERIFY(!takeHandIn(room.database, firstOf(counted, 3)));
        room.lessons.choose(room.lesson.id, room.ann().pupil, room.ann().chosenHandIn()->id);
        QCOMPARE(room.finished().size(), 7U);
        save(wiped, room.shared.filePath("Ann.parlour"));
        save(counted, room.shared.filePath("Ann (2).parlour"));
        QVERIFY(Inbox().look(room.database, room.lesson.id));
        QCOMPARE(room.ann().handIns.size(), 2U);
        QVERIFY(room.ann().isInQuestion() && room.ann().trials == 5);
        QCOMPARE(disagreement(room), "");
    }

    void foldersAreLookedIntoWithinTheLimits() {
        Room room;
        save(room.workOf(0), room.shared.filePath("7A/Ann_1_assignsubmission_file/work/Ann.parlour"));
        save(room.workOf(1), room.shared.filePath("1/2/3/4/Bob.parlour"));
        writeFile(room.shared.filePath("1/marks.csv"), "not ours");
        writeFile(room.shared.filePath("1/half.parlour"), "{");
        Inbox inbox;
        QVERIFY(inbox.look(room.database, room.lesson.id));
        QCOMPARE(room.results().handedIn(), 1);
        QCOMPARE(Message::join(inbox.problems(), "|").render(),
                 "1: half.parlour: It is not a hand-in, or is only half written.");
        QCOMPARE(takeHandIns(room.database, {room.shared.filePath("1").toStdString()}).handIns, 1);
        VERIFY_CONTAINS(
            takeHandIns(room.database, {room.folder.path().toStdString()}).problems.at(0).render(),
            "has no hand-ins");
        for (int file = 0; file < HandInFolder::entryLimit; ++file)
            writeFile(room.shared.filePath("1/2/file" + QString::number(file)), "");
        inbox.look(room.database, room.lesson.id);
        VERIFY_CONTAINS(inbox.problems().at(0).render(), "hold more than 10000 files");
    }

    void whateverIsLetInCanBeExportedAndImported_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<qint64>("score");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("a run") << "rock-paper-scissors"
                               << "rock scissors" << 12LL << "";
        QTest::newRow("a run of 10^13") << "rock-paper-scissors"
                                        << "rock scissors" << 10'000'000'000'000LL << "A score";
        QTest::newRow("a run below 0") << "rock-paper-scissors"
                                       << "rock paper" << -1LL << "A score";
        QTest::newRow("one of each") << "lab"
                                     << "1=red 2=blue" << 1LL << "";
        QTest::newRow("more reds than the bag holds") << "lab"
                                                      << "1=red 1=red" << 2LL << "has been changed";
        QTest::newRow("another label") << "lab"
                                       << "1=red 2=\a" << 1LL << "has been changed";
        QTest::newRow("another result") << "lab"
                                        << "1=red 2=blue" << 2LL << "has been changed";
        QTest::newRow("rerolls") << "dice" << QString("1 ").repeated(20) + "2" << 2LL << "";
        QTest::newRow("too many rerolls for a row")
            << "dice" << QString("1 ").repeated(40'000) + "2" << 2LL << "64 KB";
    }

    void whateverIsLetInCanBeExportedAndImported() {
        QFETCH(QString, game);
        QFETCH(QString, moves);
        QFETCH(qint64, score);
        QFETCH(QString, refusal);
        const lab::Design bag{
            "Bag", "", {{lab::Device::Bag, {{"red", 1}, {"blue", 2}}, 2, false}}, lab::Measure::Count, "red"};
        Room room(game.toStdString(), game == "lab"    ? lab::writeDesign(bag)
                                      : game == "dice" ? "d6r1"
                                                       : "random");
        const HandIn work{room.lesson.id,
                          room.lesson.pupils[0].getId(),
                          room.clock,
                          {},
                          {{newId(), room.clock, score, {moves.toStdString()}}}};
        const std::string why = test::refusal([&] { takeHandIn(room.database, work); });
        VERIFY_CONTAINS(why, refusal);
        QCOMPARE(why.empty(), refusal.isEmpty());
        Store other;
        writeFile(other.folder.filePath("h.csv"), QByteArray::fromStdString(room.csv()));
        QCOMPARE(importHistories(other.database, {other.folder.filePath("h.csv").toStdString()})
                     .at(0)
                     .summary()
                     .render(),
                 why.empty() ? "Matches: 1 new, 0 known." : "Matches: 0 new, 0 known.");
    }

    void trialsCannotBeHandedInForAFriendOrAnotherLesson() {
        Room room;
        HandIn work = room.workOf(0);
        takeHandIn(room.database, work);
        work.pupilId = room.lesson.pupils[1].getId();
        VERIFY_CONTAINS(refusal([&] { takeHandIn(room.database, work); }), "here already");
        work.pupilId = room.lesson.pupils[0].getId();
        work.lessonId = room.lessons.enrol({newId(), "7A", "Again?", "dice", "2d6", 5}).id;
        VERIFY_CONTAINS(refusal([&] { takeHandIn(room.database, work); }), "here already");
        QCOMPARE(disagreement(room), "");
    }

    void workOnTheTeachersOwnComputerCountsOnce() {
        Room room("card-drop", "3");
        Attempt attempt(room.database, room.lesson, room.lesson.pupils[0]);
        attempt.playRest(Random(1));
        QVERIFY(takeHandIn(room.database, attempt.handIn()));
        QCOMPARE(room.finished().size(), 5U);
        takeHandIn(room.database, room.workOf(1));
        Attempt friends(room.database, room.lesson, room.lesson.pupils[1]);
        friends.playRest(Random(2));
        QVERIFY(!takeHandIn(room.database, friends.handIn()));
        QCOMPARE(room.finished().size(), 10U);
        QCOMPARE(disagreement(room), "");
    }

    void keepingTheFirstBringsNoDeletedTrialBack() {
        Room room;
        takeHandIn(room.database, room.workOf(0));
        room.history.remove(std::array{
            room.history.latest(room.ann().pupil.getId(), "dice", "2d6", {1LL << 40, 1}).at(0).key});
        takeHandIn(room.database, room.workOf(0, 2));
        room.lessons.choose(room.lesson.id, room.ann().pupil, room.ann().chosenHandIn()->id);
        QVERIFY(room.ann().trials == 4 && room.finished().size() == 4);
    }

    void onlyAStoreThatHoldsTheClassTakesALessonBack() {
        Room room;
        QVERIFY(!room.lessons.canTakeBack(room.lesson));
        Store pupils; // where the whole class has taken turns
        for (const Player& pupil : room.lesson.pupils)
            Attempt(pupils.database, room.lesson, pupil).playRest(Random(1));
        LessonStore theirs(pupils.database);
        QVERIFY(!theirs.canTakeBack(room.lesson));
        passThroughSchema5(pupils.database);
        pupils.players.merge(pupils.add("Annie").getId(), room.lesson.pupils[0].getId());
        VERIFY_CONTAINS(refusal([&] { theirs.takeBack(room.lesson, ""); }),
                        "Only a computer that has the class");

        importPlayers(pupils.database, readClassList("Annie\nBob")); // so it was the teacher's after all
        QVERIFY(theirs.canTakeBack(room.lesson));

        room.lessons.remove(room.lesson.id);
        Store imported; // again, so with other IDs, and without Bob
        ClassStore(imported.database).move({imported.add("Ann").getId()}, "7a");
        for (Store* store : std::array<Store*, 2>{&room, &imported}) {
            VERIFY_CONTAINS(refusal([&] { takeHandIn(store->database, room.workOf(0)); }), "take it back");
            LessonStore(store->database).takeBack(room.lesson, "folder");
            QVERIFY(takeHandIn(store->database, room.workOf(0)) &&
                    takeHandIn(store->database, room.workOf(1)));
            QCOMPARE(store->players.all().size(), 2U);
            QVERIFY(!LessonStore(store->database).canTakeBack(room.lesson));
        }
        ClassStore(room.database).erase(ClassStore(room.database).idsEverIn("7A"), true);
        QVERIFY(!room.lessons.canTakeBack(room.lesson));
    }
};

QTEST_GUILESS_MAIN(Guarded<HandInsTest>)

} // namespace hand_ins_suite

#include "hand_ins_test.moc"
