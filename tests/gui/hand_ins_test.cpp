#include "core/storage/backups.h"
#include "gui/window/main_window.h"
#include "tests/support/classroom.h"
#include "tests/support/room.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QRadioButton>
#include <QTabBar>

namespace hand_ins_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

void typeTallies(const QString& tallies) {
    press("Type in tallies…");
    fill("Tallies", tallies);
    press("OK");
}

void waitForTheMorningsBackup(const TestWindow& parlour) {
    QTRY_VERIFY(!Backups(parlour.database.path()).isDue());
}

void restoreTheMorningsBackup() {
    menu("Restore…");
    VERIFY_SHOWS("Sound");
    press("Restore");
    VERIFY_SHOWS("Restored ");
}

} // namespace

class HandInsTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondTryIsFlaggedAndTheTeacherChooses() {
        Teacher teacher;
        const Lesson lesson = teacher.set();
        teacher.window.reset();
        for (const char* vote : {"3", "7"}) {
            const Pupil ann(teacher.fileOf(lesson), "Ann <b>&");
            press(vote);
            playAllAndHandIn();
        }
        teacher.open();
        VERIFY_SHOWS("Ann <b>& | ⚠ 30 · said 3\nSam Lee | waiting");
        VERIFY_SHOWS("Ann <b>& has handed in other work too.");
        const std::vector<Match> first = teacher.finished();
        press("Choose which counts…");
        VERIFY_SHOWS("30 trials · said 7");
        QVERIFY(qobject_cast<QRadioButton*>(QApplication::focusWidget()));
        key(Qt::Key_Down);
        press("Count this one");
        VERIFY_SHOWS("Ann <b>& | ✓ 30 · said 7");
        QVERIFY(!offers("Choose which counts…"));
        QCOMPARE(teacher.finished().size(), 30U);
        QVERIFY(!teacher.history.contains(first.at(0).id));
        teacher.open();
        VERIFY_SHOWS("Ann <b>& | ✓ 30 · said 7");
        clickRow("Pupils", 3);
        QVERIFY(offers("Choose which counts…")); // to think again
    }

    void allThatComeAtOnceCount_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"dropped", "dropped as a folder", "double-clicked", "in the lesson's folder"})
            QTest::newRow(way) << way;
    }

    void allThatComeAtOnceCount() {
        QFETCH(QString, way);
        Teacher teacher;
        const Lesson lesson = teacher.set();
        const QDir download((way.startsWith("in") ? teacher.shared : teacher.folder).filePath("Homework"));
        QStringList files;
        for (std::size_t pupil = 0; pupil < 4; ++pupil)
            files << save(workOn(lesson, pupil),
                          download.filePath(QString("%1_assignsubmission_file/work.parlour").arg(pupil)));
        if (way.startsWith("dropped"))
            drop(teacher.widget(), way == "dropped" ? files : QStringList(download.path()));
        for (const QString& file : way == "double-clicked" ? files : QStringList()) {
            teacher.window->openFile(file);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(screenText().contains("4 of 4 have handed in"), 10'000);
        QCOMPARE(teacher.finished().size(), 120U);
    }

    void onlyTheWatchedFolderSaysHandedIn() {
        Teacher teacher;
        const Lesson lesson = teacher.set();
        const QTemporaryDir home;
        const QTemporaryDir next;
        for (const QFileInfo& file : QDir(teacher.shared.path()).entryInfoList(QDir::Files | QDir::Hidden))
            writeFile(home.filePath(file.fileName()), readFile(file.filePath()));
        if (!QFileInfo(teacher.fileOf(lesson)).birthTime().isValid()) // so a copy of the mark cannot be told
            QVERIFY(QFile::remove(home.filePath(".parlour-watched-" + asText(lesson.id))));
        press("Hand out…");
        answerFileDialog(next.path());
        VERIFY_SHOWS("Handed out as " + QDir::toNativeSeparators(next.path()));
        teacher.window.reset();
        const QString name = asText(lesson.fileNameFor(lesson.pupils[0])).chopped(8);
        const auto savedAs = [&](const QTemporaryDir& folder, const QString& ending) {
            return "Saved as " + QDir::toNativeSeparators(folder.filePath(name + ending)) +
                   ". Give this file";
        };
        for (const auto& [folder, receipt] :
             {std::pair(home.path(), savedAs(home, ".parlour")),
              std::pair(home.path(), savedAs(home, " (2).parlour")),
              std::pair(teacher.shared.path(), savedAs(teacher.shared, ".parlour")),
              std::pair(next.path(), QString("Handed in."))}) {
            const Pupil ann(folder + '/' + asText(lesson.fileName()), "Ann <b>&");
            press("7");
            playAllAndHandIn(receipt);
        }
    }

    void talliesAreQueriedAndGiveWayToAStrayFileAgain() {
        Teacher teacher;
        const Lesson lesson = teacher.set();
        teacher.window->openFile(save(workOn(lesson, 0, 1, 7), teacher.folder.filePath("stray.parlour")));
        VERIFY_SHOWS("Ann <b>& | ✓ 30 · said 7");
        QVERIFY(QFile::remove(teacher.folder.filePath("stray.parlour")));
        clickRow("Pupils", 3);
        typeTallies("7:90");
        VERIFY_SHOWS("These add up to 90, but the lesson asks for 30.");
        fill("Tallies", "7:80");
        press("OK");
        VERIFY_SHOWS("These add up to 80");
        press("OK");
        VERIFY_SHOWS("Ann <b>& | ✓ 80 · said 7");
        QVERIFY(teacher.finished().empty());
        clickRow("Pupils", 3);
        typeTallies("");
        VERIFY_SHOWS("Ann <b>& | ✓ 30 · said 7");
        QCOMPARE(teacher.finished().size(), 30U);

        openTab("History");
        VERIFY_SHOWS("30 rolls");
        clickRow("Matches", 0);
        key(Qt::Key_Right);
        key(Qt::Key_Down);
        press("Delete matches…");
        press("Delete");
        VERIFY_SHOWS("29 rolls");
        openTab("Lessons");
        VERIFY_SHOWS("Ann <b>& | ✓ 29 · said 7");
    }

    void talliesGoToTheLessonThatTheyWereTypedFor() {
        Teacher teacher;
        const Lesson other = teacher.set("Fruit Dice");
        const Lesson meant = teacher.set();
        press("Type in tallies…");
        teacher.window->openFile(save(workOn(other, 1), teacher.folder.filePath("stray.parlour")));
        QTRY_COMPARE(teacher.settings.value("lessons/shown").toString(), asText(other.id));
        fill("Tallies", "7:4");
        press("OK");
        VERIFY_SHOWS("Ann <b>& | waiting");
        QCOMPARE(LessonStore(teacher.database).find(meant.id)->work.at(0).trials, 4);
    }

    void revealKeepsTheNewsOfWhatWasJustStored() {
        Teacher teacher;
        const Lesson lesson = teacher.set();
        QAbstractButton* reveal = find<QAbstractButton>("Reveal");
        auto* tabs = find<QTabBar>("Tabs");
        const int lessons = tabs->currentIndex();
        openTab("Dice");
        key(Qt::Key_F9); // which leaves the count
        press("Roll");
        VERIFY_SHOWS("Tries so far: 1");
        save(workOn(lesson, 0), teacher.shared.filePath("Ann.parlour"));
        tabs->setCurrentIndex(lessons);
        // No event is handled meanwhile, so the window has not heard of it yet.
        for (const QDeadlineTimer patience(10'000); teacher.finished().size() < 31;)
            QVERIFY(!patience.hasExpired());
        QTest::mouseClick(reveal, Qt::LeftButton);
        VERIFY_SHOWS("of our 30 tries");
        openTab("Dice");
        VERIFY_SHOWS("Tries so far: 31");
    }

    void aLessonThatARestoreLostIsTakenBack() {
        Teacher teacher;
        waitForTheMorningsBackup(teacher);
        const Lesson lesson = teacher.set();
        restoreTheMorningsBackup();
        VERIFY_SHOWS("One question for the whole class");
        teacher.window->openFile(save(workOn(lesson, 0), teacher.shared.filePath("Ann.parlour")));
        VERIFY_SHOWS("its teacher can take it back");
        teacher.window->openFile(teacher.fileOf(lesson));
        VERIFY_SHOWS("has lost this lesson");
        press("Take the lesson back");
        VERIFY_SHOWS("1 of 4 have handed in");
        teacher.window.reset();

        const Pupil sam(teacher.fileOf(lesson), "Sam Lee");
        for (const char* button :
             {"7", "Next pupil", "Ann <b>&", "7", "Next pupil", "Sam Lee (2)", "7", "Close the lesson"})
            press(button);
        sam.window->openFile(teacher.fileOf(lesson));
        VERIFY_SHOWS("Who are you?");
        QVERIFY(!offers("Take the lesson back"));
    }

    void aPupilAtWorkIsNotThrownOut() {
        Teacher teacher;
        const Lesson other = teacher.set("Fruit Dice");
        const Lesson lesson = teacher.set();
        teacher.window->openFile(teacher.fileOf(lesson));
        VERIFY_SHOWS("Who are you?");
        for (const char* button : {"Sam Lee", "7", "Roll"})
            press(button);
        teacher.window->openFile(save(workOn(lesson, 0), teacher.folder.filePath("Ann.parlour")));
        VERIFY_SHOWS("1 hand-in read.");
        teacher.window->openFile(teacher.fileOf(lesson));
        VERIFY_SHOWS("Sam Lee is still at work here.");
        press("Roll");
        VERIFY_SHOWS("Sam Lee: 2 of 30");
        press("Next pupil");
        teacher.window->openFile(teacher.fileOf(other));
        VERIFY_SHOWS(other.question);
    }

    void aRestoreSendsThePupilBackToTheirName() {
        Teacher teacher;
        const Lesson lesson = teacher.set();
        teacher.window.reset();
        const TestWindow home;
        waitForTheMorningsBackup(home);
        home.window->openFile(teacher.fileOf(lesson));
        for (int again = 0; again < 2; ++again) {
            VERIFY_SHOWS("Who are you?");
            for (const char* button : {"Sam Lee", "7", "Roll"})
                press(button);
            VERIFY_SHOWS("Sam Lee: 1 of 30");
            if (again == 0)
                restoreTheMorningsBackup();
        }
    }

    void setAgainKeepsTheActivity_data() {
        QTest::addColumn<QString>("activity");
        for (const char* activity : {"Lab: Two coins", "Lab: A mystery bag", "Pig"})
            QTest::newRow(activity) << activity;
    }

    void setAgainKeepsTheActivity() {
        QFETCH(QString, activity);
        Teacher teacher;
        const Lesson first = teacher.set(activity);
        press("Set again…");
        VERIFY_SHOWS("Activity\n" + activity);
        teacher.handOut();
        const Lesson second = LessonStore(teacher.database).all().front();
        QCOMPARE(second.className + second.game + second.question, "7B" + first.game + first.question);
        QCOMPARE(second.definition != first.definition, activity.contains("mystery"));
    }
};

QTEST_MAIN(Guarded<HandInsTest>)

} // namespace hand_ins_suite

#include "hand_ins_test.moc"
