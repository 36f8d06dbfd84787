#include "core/inbox/parlour_file.h"
#include "core/storage/lesson_store.h"
#include "gui/window/main_window.h"
#include "tests/support/classroom.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QPrinterInfo>

#include <algorithm>

namespace lessons_suite {

using namespace parlour;
using namespace parlour::test;

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassGoesFromHandOutToPdf() {
        Teacher teacher;
        press("New lesson…");
        VERIFY_SHOWS("It holds the pupils’ names.");
        const QString file = teacher.handOut();
        VERIFY_SHOWS("0 of 4 have handed in");
        teacher.window.reset();
        {
            Pupil ann(file, "Ann <b>&");
            press("7");
            key(Qt::Key_Space);
            VERIFY_SHOWS("Ann <b>&: 1 of 30");
            press("Hand in");
            VERIFY_SHOWS("Handed in.");
            const QStringList files = QDir(teacher.shared.path()).entryList({"Ann*"});
            QVERIFY(
                QFile::copy(teacher.shared.filePath(files.at(0)), teacher.shared.filePath("Z copy.parlour")));
            ann.open(2); // she comes back to it
            ann.window->openFile(file);
            VERIFY_SHOWS("Who are you?");
            press("Ann <b>&");
            VERIFY_SHOWS("You predicted “7”.");
            playAllAndHandIn();
            QCOMPARE(ann.finished().size(), 30U);
            QCOMPARE(ann.players.all().size(), 3U); // the starters, and nobody else of the class
            openTab("Dice");
            key(Qt::Key_H, Qt::ControlModifier);
            VERIFY_SHOWS("Ann <b>&: 30 of 30");
        }
        for (const QString name : {"Sam Lee", "Sam Lee (2)"}) {
            const Pupil sam(file, name);
            press(name == "Sam Lee" ? "7" : "12");
            QVERIFY(!screenText().contains('%'));
            playAllAndHandIn();
        }
        const QTemporaryDir home;
        {
            QVERIFY(QFile::copy(file, home.filePath("lesson.parlour")));
            const Pupil zoe(home.filePath("lesson.parlour"), "Zoë ../Núñez");
            press("2");
            playAllAndHandIn("Give this file to your teacher.");
        }
        const QString late = QDir(home.path()).entryList({"Zoë*"}).value(0);
        const QByteArray lateWork = readFile(home.filePath(late));
        writeFile(teacher.shared.filePath(late), lateWork.left(300));

        teacher.open();
        VERIFY_SHOWS("3 of 4 have handed in");
        VERIFY_SHOWS(
            "Zoë ../Núñez | waiting\nAnn <b>& | ✓ 30 · said 7\nSam Lee | ✓ 30 · said 7\nSam Lee (2) | ✓ 30 · said 12");
        VERIFY_SHOWS(late + ": It is only half written");
        QVERIFY(!screenText().contains('%'));
        press("Reveal");
        VERIFY_SHOWS("“7” is the likeliest, with a chance of 6/36, or 16.7%.");
        writeFile(teacher.shared.filePath(late), lateWork);
        QTRY_VERIFY_WITH_TIMEOUT(screenText().contains("The class’s tries: 120"), 10'000);
        VERIFY_SHOWS("Right predictions: 2 of 4.");
        QVERIFY(!screenText().contains("Passed over"));
        QCOMPARE(teacher.finished().size(), 120U);
        QCOMPARE(teacher.players.all().size(), 5U);

        press("Print…");
        choose("Paper size", "A4");
        press("Save as PDF…");
        const QByteArray results = teacher.savedAs("results.pdf");
        QVERIFY(results.contains("/Count 1\n") && results.contains("595.0"));
        choose("Sheet to print", "Worksheet");
        choose("Paper size", "Letter");
        press("Save as PDF…");
        const QByteArray worksheet = teacher.savedAs("worksheet.pdf");
        QVERIFY(worksheet.contains("/Count 1\n") && worksheet.contains("612.0"));
        press("Export results as workbook…");
        QVERIFY(teacher.savedAs("results.xlsx").startsWith("PK"));
        if (QPrinterInfo::availablePrinterNames().isEmpty()) {
            press("Print…");
            VERIFY_SHOWS("This computer has no printer.");
        }
    }

    void talliesAreTypedInWithoutAFolder() {
        Teacher teacher;
        press("New lesson…");
        fill("Dice", "2d0");
        press("Pupils work on their own computers");
        press("Start");
        VERIFY_SHOWS("at least 1 side");
        fill("Dice", "d4");
        press("Start");
        VERIFY_SHOWS("0 of 4 have handed in");
        QTRY_VERIFY(offers("Type in tallies…"));
        press("Type in tallies…");
        fill("Tallies", "9:1");
        press("OK");
        VERIFY_SHOWS("9 is not a result of this lesson.");
        fill("Tallies", "1, 2, 3, 4");
        choose("Prediction", "3");
        press("OK");
        VERIFY_SHOWS("Ann <b>& | ✓ 10 · said 3");
        VERIFY_SHOWS("3: seen 3, 1 vote; 4: seen 4");

        press("Set again…");
        teacher.handOut();
        VERIFY_SHOWS("0 of 1 have handed in");
        teacher.open();
        VERIFY_SHOWS("7B · ");
        press("Delete lesson…");
        press("Delete");
        VERIFY_SHOWS("1 of 4 have handed in");
    }

    void everyActivityIsPlayedAtItsOwnTable_data() {
        QTest::addColumn<QString>("activity");
        QTest::addColumn<QStringList>("moves");
        QTest::newRow("cards") << "Card Drop" << QStringList{"Start game", "Drop all"};
        QTest::newRow("fruit") << "Fruit Dice" << QStringList{"Roll"};
        QTest::newRow("hands") << "Rock Paper Scissors" << QStringList{"Paper"};
        QTest::newRow("pig") << "Pig" << QStringList{"Skip", "Roll"};
        QTest::newRow("five") << "Five Dice"
                              << QStringList{"Ones",       "Twos",      "Threes",      "Fours",
                                             "Fives",      "Sixes",     "Three alike", "Four alike",
                                             "Full house", "Short run", "Long run",    "Five alike",
                                             "Chance",     "Roll"};
        QTest::newRow("lab") << "Lab: A mystery bag" << QStringList{"Draw"};
    }

    void everyActivityIsPlayedAtItsOwnTable() {
        QFETCH(QString, activity);
        QFETCH(QStringList, moves);
        Teacher teacher;
        press("New lesson…");
        choose("Activity", activity);
        fill("Trials for each pupil", "1");
        press("Ask for a prediction first");
        const QString file = teacher.handOut();
        QVERIFY(!readFile(file).contains("weight"));
        teacher.window.reset();
        {
            const Pupil sam(file, "Sam Lee");
            for (const QString absent : {"Hint", "Tutor", "Reveal", "Change…", "Add a seat", "New player"})
                QVERIFY2(!offers(absent), qPrintable(absent));
            for (int presses = 0; presses < 2000 && sam.finished().empty(); ++presses) {
                const auto move = std::ranges::find_if(moves, offers);
                QVERIFY2(move != moves.end(), qPrintable(screenText()));
                press(*move);
            }
            VERIFY_SHOWS("Sam Lee: 1 of 1");
            QVERIFY(std::ranges::none_of(moves, offers));
            press("Hand in");
            VERIFY_SHOWS("Handed in.");
        }
        teacher.open();
        VERIFY_SHOWS("Sam Lee | ✓ 1");
        press("Reveal");
        VERIFY_SHOWS(", exact ");
        QCOMPARE(teacher.finished().size(), 1U);
    }

    void pupilsTakeTurnsAndAreAskedWhereIfTheFolderHasGone() {
        Teacher teacher;
        press("New lesson…");
        choose("Activity", "Fruit Dice");
        const QString file = teacher.handOut();
        teacher.window.reset();
        const QTemporaryDir stick;
        {
            const Pupil shared(file, "Sam Lee");
            press("0");
            press("Change my prediction");
            press("5");
            press("Roll");
            press("Next pupil");
            press("Sam Lee (2)");
            press("10");
            VERIFY_SHOWS("Ten rolls each.");
            playAllAndHandIn();
            press("Next pupil");
            press("Sam Lee");
            VERIFY_SHOWS("Sam Lee, roll 2 of 10");
            QVERIFY(!shared.matches.unfinished("fruit-dice"));
            press("Roll all");
            press("Play again");
            VERIFY_SHOWS("Ten rolls each.");
            QVERIFY(teacher.shared.remove());
            press("Hand in");
            QTRY_VERIFY(QApplication::activeModalWidget() &&
                        QApplication::activeModalWidget()->inherits("QFileDialog"));
            answerFileDialog(stick.path());
            VERIFY_SHOWS("Give this file to your teacher.");
            press("Close the lesson");
            VERIFY_SHOWS("One question for the whole class");
            openTab("Card Drop");
            VERIFY_SHOWS("Chance of winning");
        }
        teacher.open();
        VERIFY_SHOWS("cannot be read");
        const QString work = stick.filePath(QDir(stick.path()).entryList(QDir::Files).at(0));
        QCOMPARE(readHandInFile(work.toStdString()).trials.size(), 1U);
        teacher.window->openFile(work);
        VERIFY_SHOWS("Sam Lee | ✓ 1 · said 5");
    }
};

QTEST_MAIN(Guarded<LessonsTest>)

} // namespace lessons_suite

#include "lessons_test.moc"
