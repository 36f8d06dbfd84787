#include "core/exchange/history_import.h"
#include "core/formats/csv_writer.h"
#include "core/inbox/inbox.h"
#include "core/inbox/parlour_file.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/statistics/lesson_results.h"
#include "core/storage/attempt.h"
#include "core/storage/class_store.h"
#include "core/storage/experiment_library.h"
#include "core/text/paths.h"
#include "tests/support/room.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <algorithm>

namespace lessons_suite {

using namespace parlour;
using namespace parlour::test;

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyActivityWithoutChoicesTravelsWhole() {
        std::vector<std::pair<std::string, std::string>> activities{
            {"dice", "3d6!kh2*2"}, {"dice", "0d6"}, {"card-drop", "10"}, {"fruit-dice", ""}};
        for (const lab::Design& design : lab::readyDesigns())
            activities.emplace_back("lab", lab::writeDesign(design));
        for (const auto& activity : activities) {
            Room room(activity.first, activity.second);
            QVERIFY(takeHandIn(room.database, parseHandIn(writeHandIn(room.workOf(0)))));
            QCOMPARE(room.results().comparison.seen.now().trials(), 5);
            QVERIFY(room.results().comparison.fairness.verdict != Fairness::Verdict::Impossible);
            Store other;
            writeFile(other.folder.filePath("h.csv"), QByteArray::fromStdString(room.csv()));
            QCOMPARE(importHistories(other.database, {other.folder.filePath("h.csv").toStdString()})
                         .at(0)
                         .newMatches,
                     5);
        }
    }

    void theFullestHandInCountsInAnyOrder() {
        for (const bool isFirst : {true, false}) {
            Room room;
            const HandIn whole = room.workOf(0);
            HandIn part = whole;
            part.trials.resize(2);
            part.handedInAt += 9999; // a wrong clock
            for (int again = 0; again < 5; ++again)
                takeHandIn(room.database, isFirst == (again % 2 == 0) ? whole : part);
            QCOMPARE(room.results().comparison.seen.now().trials(), 5);
            QCOMPARE(room.finished().size(), 5U);
        }
    }

    void workFromAnotherComputerIsNeverReplaced() {
        const Room room;
        const std::string path = room.shared.filePath("Ann.parlour").toStdString();
        HandIn first = room.workOf(0);
        const HandIn whole = first;
        first.trials.resize(2);
        writeFile(asText(path), QByteArray::fromStdString(writeHandIn(first)));
        QCOMPARE(placeFor(whole, path), path);
        QCOMPARE(asText(placeFor(room.workOf(0), path)), room.shared.filePath("Ann (2).parlour"));
    }

    void aHandInHoldsOnlyThatPupilsWorkOnThatLesson() {
        const Room room;
        Store shared;
        Attempt ann(shared.database, room.lesson, room.lesson.pupils[0]);
        ann.setVote(7);
        ann.playRest(Random(1));
        Attempt(shared.database, room.lesson, room.lesson.pupils[1]).playRest(Random(2));
        shared.play("dice", "2d6", {{shared.players.all().at(0), "6 6"}});
        ann.playRest(Random(3));
        QCOMPARE(ann.handIn().trials.size(), 5U);
        QVERIFY(writeHandIn(ann.handIn()).find(room.lesson.pupils[1].getId()) == std::string::npos);
        VERIFY_CONTAINS(refusal([&] { ann.setVote(2); }), "cannot be changed");
    }

    void badFilesAreNamedAndNeverBlockTheRest() {
        Room room;
        const auto save = [&](const QString& name, const std::string& text) {
            writeFile(room.shared.filePath(name), QByteArray::fromStdString(text));
        };
        const auto saveChanged = [&](const QString& name, const std::function<void(HandIn&)>& change) {
            HandIn work = room.workOf(0);
            change(work);
            save(name, writeHandIn(work));
        };
        saveChanged("a.parlour", [](HandIn& work) { work.trials[0].moves = {"6 7"}; });
        saveChanged("b.parlour", [](HandIn& work) { ++work.trials[0].score; });
        saveChanged("c.parlour", [](HandIn& work) { work.trials[1] = work.trials[0]; });
        saveChanged("d.parlour", [](HandIn& work) { work.pupilId = newId(); });
        saveChanged("e.parlour", [](HandIn& work) { work.lessonId = newId(); });
        saveChanged("f.parlour", [](HandIn& work) { work.vote = 13; });
        saveChanged("old.parlour", [](HandIn& work) { work = {newId(), work.pupilId, 0}; });
        save("g.parlour", "");
        save("h.csv", "match_id");
        save("i.parlour", R"({"parlour": 2, "hand_in_for": 1})");
        save("lesson.parlour", writeLesson(room.lesson));
        save("notes.txt", "mine");
        save("z.PARLOUR", "\xEF\xBB\xBF" + writeHandIn(room.workOf(1)));
        Inbox inbox;
        for (const bool isFirst : {true, false}) {
            QCOMPARE(inbox.look(room.database, room.lesson.id), isFirst);
            QString initials;
            for (const Message& problem : inbox.problems())
                initials += problem.render().front();
            QCOMPARE(initials, "abcdefghi");
        }
        QCOMPARE(room.results().handedIn(), 1);
        QCOMPARE(room.finished().size(), 5U);
    }

#ifndef Q_OS_WIN // where a link is an ordinary file
    void aHandInThatIsOutOfReachIsNamedUntilItArrives() {
        Room room;
        const QTemporaryDir& folder = room.shared;
        QVERIFY(QFile::link(folder.filePath("far"), folder.filePath("a.parlour")));
        Inbox inbox;
        QVERIFY(!inbox.look(room.database, room.lesson.id));
        VERIFY_CONTAINS(asText(inbox.problems().at(0).render()), "a.parlour: It cannot be opened");
        writeFile(folder.filePath("far"), QByteArray::fromStdString(writeHandIn(room.workOf(0))));
        QVERIFY(inbox.look(room.database, room.lesson.id) && inbox.problems().empty());
    }
#endif

    void aLessonFollowsItsPupils() {
        Room room;
        const Player late = room.add("Cy");
        ClassStore(room.database).move({late.getId()}, "7A");
        QCOMPARE(room.lessons.enrol(room.lesson).pupils.size(), 3U);
        const HandIn work = room.workOf(0);
        room.players.merge(late.getId(), work.pupilId);
        QVERIFY(takeHandIn(room.database, work));
        room.lessons.record(room.lesson.id,
                            {room.lesson.pupils[1], PupilWork::Source::Typed, 0, 0, 12}); // a show of hands
        QVERIFY(takeHandIn(room.database, room.workOf(1)));
        room.lessons.record(room.lesson.id, {room.lesson.pupils[1], PupilWork::Source::Typed, 0, 1,
                                             room.results().kept.work[0].vote});
        QVERIFY(!takeHandIn(room.database, room.workOf(1)));
        std::string table;
        CsvWriter csv([&](std::string_view text) { table += text; });
        room.results().exportTable(csv);
        VERIFY_CONTAINS(table, "result,class,frequency,probability,Bob,Cy\r\nprediction,,,,12,\r\n2,");

        ClassStore(room.database).erase(ClassStore(room.database).idsEverIn("7A"), true);
        QVERIFY(!takeHandIn(room.database, work));
        VERIFY_CONTAINS(
            refusal([&] { Attempt(room.database, room.lesson, room.lesson.pupils[1]).playRest(Random(1)); }),
            "deleted");
        QVERIFY(room.finished().empty() && room.results().kept.work.empty());
        QVERIFY(!readFile(asText(room.database.path())).contains("Bob"));
    }

    void aTypedPredictionKeepsNoLaterFileOut() {
        Room room;
        const HandIn whole = room.workOf(0);
        HandIn part = whole;
        part.trials.resize(2);
        takeHandIn(room.database, part);
        const PupilWork first = room.results().kept.work.at(0);
        room.lessons.record(room.lesson.id, first.retyped(first.tally, 7));
        QVERIFY(takeHandIn(room.database, whole));
        QCOMPARE(room.results().kept.work.at(0).trials, 5);
        QCOMPARE(room.results().kept.work.at(0).vote, std::optional<std::int64_t>(7));
    }

    void mergingKeepsAPredictionAndAnErasedNameStaysErased() {
        Room room;
        const std::vector<Player>& pupils = room.lesson.pupils;
        room.lessons.record(room.lesson.id, PupilWork{pupils[1]}.retyped({}, 7));
        room.players.merge(pupils[0].getId(), pupils[1].getId());
        QCOMPARE(room.results().kept.work.at(0).vote, std::optional<std::int64_t>(7));
        room.players.remove(pupils[0].getId());
        for (const Player& pupil : pupils)
            VERIFY_CONTAINS(refusal([&] { Attempt(room.database, room.lesson, pupil).playRest(Random(1)); }),
                            "has been deleted");
    }

    void aLatePupilLeavesAMysteryRevealed() {
        lab::Design design = lab::readyDesigns().front();
        design.mystery = lab::Mystery::behind("");
        Room room("lab", lab::writeDesign(design));
        room.lessons.reveal(room.lesson.id, true);
        Attempt(room.database, room.lesson, room.lesson.pupils[0]).playRest(Random(1));
        QCOMPARE(room.history.definitionOf("lab", room.finished().at(0).setup),
                 room.lesson.unveiled().definition);
    }

    void aLessonsMysteryIsOfferedToNobodyUntilItIsRevealed() {
        Random random(1);
        lab::Design made = lab::surprise(lab::readyDesigns().front(), random);
        made.family.clear();
        for (const lab::Design& secret : {lab::surprise(lab::readyDesigns().at(10), random), made}) {
            Room room("lab", lab::writeDesign(secret));
            Store home;
            Attempt(home.database, room.lesson, room.lesson.pupils[0]).playRest(Random(1));
            const auto offers = [&](Store& store) {
                const ExperimentLibrary library(store.database, "lab");
                return std::ranges::count(library.listed(lab::readyDesigns().front()), secret.id(),
                                          &lab::Design::id) +
                       std::ranges::count(library.own(), secret.id(), &lab::Design::id) +
                       (library.resume(room.lesson.definition).id() == secret.id());
            };
            QCOMPARE(offers(home) + offers(room), 0);
            passThroughSchema5(home.database);
            passThroughSchema5(room.database);
            QCOMPARE(offers(home), 0);
            // An upgrade cannot tell who made the other, and takes nothing of the teacher's own away.
            QCOMPARE(offers(room), secret.family.empty() ? 3 : 0);
            ExperimentLibrary(home.database, "lab")
                .replace(secret, ExperimentLibrary::Origin::Own); // its file is opened
            Attempt(home.database, room.lesson, room.lesson.pupils[1]).playRest(Random(1));
            QCOMPARE(offers(home), secret.family.empty() ? 3 : 2);
        }
    }

    void whatPupilsCouldNotPlayIsNotSet() {
        Room room;
        const lab::Design wordy{"Wordy",
                                "",
                                {{lab::Device::Coin, {{"a"}, {std::string(99, 'b')}}, 1000}},
                                lab::Measure::Different};
        for (const auto& activity : {std::pair<std::string, std::string>("lab", lab::writeDesign(wordy)),
                                     {"dice", "1000d1000r<990"}}) {
            VERIFY_CONTAINS(refusal([&] {
                                room.lessons.enrol({newId(), "7A", "Why?", activity.first, activity.second});
                            }),
                            "Pupils could not play this.");
        }
        QCOMPARE(room.lessons.all().size(), 1U);
    }

    void aFileIsKnownHoweverItIsSpacedOrSaved() {
        const Room room;
        const QString wide = room.shared.filePath("wide.parlour");
        writeFile(wide, QStringEncoder(QStringEncoder::Utf16LE,
                                       QStringEncoder::Flag::WriteBom)(asText(writeLesson(room.lesson))));
        QCOMPARE(readKindOfFile(wide.toStdString()), FileKind::Lesson);
        QCOMPARE(readLessonFile(wide.toStdString()).id, room.lesson.id);
        for (const char* colon : {"\":", "\" :", "\"\r\n\t:"}) {
            const auto kindOf = [&](const std::string& text) {
                return kindOfFile(asText(text).replace("\":", colon).toStdString());
            };
            QCOMPARE(kindOf(writeLesson(room.lesson)), FileKind::Lesson);
            QCOMPARE(kindOf(writeHandIn(room.workOf(0))), FileKind::HandIn);
            QCOMPARE(kindOf(R"({"title": "lesson_id", "question": "hand_in_for"})"), FileKind::Experiment);
        }
    }

    void anyNameMakesALegalFileName() {
        const QRegularExpression illegal(
            "[\\x00-\\x1f\\x22\\\\/:*?<>|]|^[. ]|[. ]$|^(con|nul|com1) *([.]|$)|^$",
            QRegularExpression::CaseInsensitiveOption);
        const std::vector<std::string> parts{"..",   "/", "\\", "CON", "nul",
                                             "com1", ".", " ",  ":",   "\n",
                                             "Ж",    "😀", "C:", "*?",  std::string(59, 'x')};
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            std::string text;
            for (int more = random.below(5); more > 0; --more)
                text += parts[random.below(static_cast<int>(parts.size()))];
            const std::string name = toFileName(text);
            QVERIFY2(!asText(name).contains(illegal) && asText(name).toStdString() == name &&
                         name.size() < 70,
                     name.c_str());
        }
    }

    void aChangedLessonIsRefused() {
        const Room room;
        const QString text = asText(writeLesson(room.lesson));
        const auto why = [&](const QString& from, const QString& to) {
            return refusal([&] { parseLesson(QString(text).replace(from, to).toStdString()); });
        };
        VERIFY_CONTAINS(why(asText(room.lesson.id), "../x"), "IDs have been changed");
        VERIFY_CONTAINS(why("\"trials\": 5", "\"trials\": 1001"), "number of trials");
        VERIFY_CONTAINS(why("2d6", "2d0"), "at least 1 side");
        VERIFY_CONTAINS(why("\"dice\"", "\"chess\""), "chess");
    }
};

QTEST_GUILESS_MAIN(Guarded<LessonsTest>)

} // namespace lessons_suite

#include "lessons_test.moc"
