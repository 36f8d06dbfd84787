// Times the real window on a data folder. Prints milliseconds: "startup" to the first painted frame, "move"
// for the median throw, or "history", "lesson", "markbook" or "crowd" for the longest that such work holds
// the window's thread.

#include "core/storage/database.h"
#include "gui/common/translation.h"
#include "gui/controls/look.h"
#include "gui/window/main_window.h"
#include "tests/support/room.h"
#include "tests/support/screen.h"

#include "core/inbox/inbox.h"
#include "core/lessons/lesson_key.h"
#include "core/lessons/unit.h"
#include "gui/charts/chart.h"
#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QScrollBar>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <iostream>

using namespace parlour;
using namespace parlour::test;

namespace {

double milliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Remembers the longest that any one event has taken.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        longest = std::max(longest, milliseconds(timer));
        return handled;
    }

    double longest = 0;
};

double medianMove() {
    openTab("Rock Paper Scissors");
    std::vector<double> times;
    while (times.size() < 101) {
        auto* rock = find<QAbstractButton>("Rock");
        QElapsedTimer timer;
        timer.start();
        rock->click();
        times.push_back(milliseconds(timer));
        QTest::qWait(30); // the pace of a very quick player
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

void workTheHistory() {
    openTab("History");
    auto* table = find<QTableView>("Matches");
    int listings = 0;
    const auto counting =
        QObject::connect(table->model(), &QAbstractItemModel::modelReset, [&] { ++listings; });
    const auto awaitListing = [&] {
        if (!QTest::qWaitFor([&] { return listings > 0; }, 60'000))
            qFatal("The history was not listed");
        listings = 0;
        for (int step = 0; step <= 10; ++step) {
            table->verticalScrollBar()->setValue(table->verticalScrollBar()->maximum() / 10 * step);
            QApplication::processEvents();
        }
    };
    // Opens the first sitting near the top, if there is one, goes to the end of the list, and closes it
    // again.
    const auto openSitting = [table] {
        const int rows = table->model()->rowCount();
        for (int row = 0; row < std::min(rows, 200); ++row) {
            table->selectRow(row);
            key(Qt::Key_Return);
            if (table->model()->rowCount() == rows)
                continue;
            std::cerr << "opened a sitting of " << table->model()->rowCount() - rows << '\n';
            key(Qt::Key_End, Qt::ControlModifier);
            table->selectRow(row + 1);
            key(Qt::Key_Left);
            return;
        }
    };
    awaitListing();
    openSitting();
    key(Qt::Key_A, Qt::ControlModifier);
    const QHeaderView* header = table->horizontalHeader();
    for (int column = 0; column < header->count(); ++column) {
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 20, 5});
        awaitListing();
    }
    for (const char* filter : {"Game", "Player", "Outcome"}) {
        QTest::keyClick(find<QComboBox>(filter), Qt::Key_Down);
        awaitListing();
    }
    QObject::disconnect(counting);
}

/// Sets so many @p lessons of 20 questions for 35 new pupils. The last is handed in to that @p folder, with
/// 1,000 trials each.
void holdLessons(Database& database, const QTemporaryDir& folder, int lessons) {
    for (int number = 0; number < 35; ++number) {
        Player pupil("Pupil", std::to_string(number));
        pupil.setClassName("7A");
        PlayerStore(database).add(pupil);
    }
    Lesson plan = readyLessons({}).at(6).lesson;
    const std::vector<quiz::Question> five = std::exchange(plan.questions, {});
    while (plan.questions.size() < 20)
        plan.questions.emplace_back(five[plan.questions.size() % five.size()]).isAfterTrials = false;
    const quiz::AnswerKey key = answerKeyOf(plan);
    plan.trials = Lesson::trialLimit;
    for (Random random(1); lessons-- > 0;) {
        const Lesson lesson = LessonStore(database).enrol(plan.setFor("7A", random));
        for (std::size_t pupil = 0; pupil < lesson.pupils.size(); ++pupil) {
            HandIn work = lessons == 0 ? workOn(lesson, pupil, random.next())
                                       : HandIn{lesson.id, lesson.pupils[pupil].getId()};
            work.answers = anyAnswers(key, random.next());
            if (lessons == 0)
                save(work, folder.filePath(QString::number(pupil) + ".parlour"));
            else
                takeHandIn(database, work);
        }
        if (lessons == 0)
            LessonStore(database).setFolder(lesson.id, folder.path().toStdString());
    }
}

void addCrowd(Database& database) {
    Random random(1);
    const auto word = [&] {
        std::string letters(1, static_cast<char>('A' + random.below(26)));
        while (letters.size() < 6)
            letters += static_cast<char>('a' + random.below(26));
        return letters;
    };
    database.write([&] {
        for (int number = 0; number < 10'000; ++number) {
            Player pupil(word(), word());
            pupil.setClassName(std::to_string(number / 30));
            PlayerStore(database).add(pupil);
        }
    });
}

/// Says on standard error how long each step has held the window.
double workWithCrowd(TimedApplication& application) {
    double worst = 0;
    const auto step = [&](const QString& name, const std::function<void()>& act, int wait = 200) {
        application.longest = 0;
        act();
        QTest::qWait(wait);
        std::cerr << name.toStdString() << ": " << application.longest << '\n';
        worst = std::max(worst, application.longest);
    };
    step("Home", [] {});
    step("suggest names", [] { fill("Who’s playing?", "A"); });
    if (QWidget* names = QApplication::activePopupWidget())
        names->hide();
    step("join in", [] {
        fill("Who’s playing?", "Zoe Young");
        press("Join in");
    });
    step("a puzzle", [] { press("Next puzzle"); });
    step("its answer", [] { press("Hold"); });
    step("the next", [] { press("Next puzzle"); });
    for (const QString tab : {"Card Drop", "Fruit Dice", "Dice", "Rock Paper Scissors", "Pig", "Five Dice",
                              "Lab", "Lessons", "Catalogue", "History", "Players"})
        step(tab, [&] { openTab(tab); });
    step("search", [] { fill("Search", "ab"); });
    step("add a player", [] {
        fill("Full name", "Ann Bell");
        press("Add player");
    });
    step("narrow to a class", [] { choose("Class", "7"); });
    openTab("Dice");
    auto* seat = find<QComboBox>("Player");
    step("a seat's list", [seat] { QTest::mouseClick(seat, Qt::LeftButton); });
    seat->hidePopup();
    step("choose from it", [] { choose("Player", "Ann Bell"); });
    step(
        "1000d100",
        [] {
            press("More");
            fill("Dice", "1000d100");
        },
        4000);
    step(
        "roll", [] { press("Roll"); }, 1000);
    step(
        "roll 10", [] { press("Roll 10"); }, 1000);
    step("point at a bar", [] {
        for (QWidget* each : showing()) {
            if (qobject_cast<Chart*>(each))
                QTest::mouseMove(each);
        }
    });
    step("its table", [] { openTab("Table"); });
    step(
        "copy it", [] { menu("Copy table"); }, 1000);
    return worst;
}

void watchTheBoard() {
    openTab("Lessons");
    const auto await = [](const char* text) {
        if (!QTest::qWaitFor([text] { return screenText().contains(text); }, 60'000))
            qFatal("The board did not come to show: %s", text);
        QTest::qWait(100); // to be painted
    };
    await("35 of 35 have handed in");
    press("Reveal");
    await("are the likeliest");
    openTab("Answers");
    clickCell("Answers", 0, 0);
    for (int question = 1; question < 20; ++question)
        key(Qt::Key_Right);
    await("20. How does");
    openTab("Markbook");
    await("What the class gets wrong");
    for (const Qt::Key each : {Qt::Key_Tab, Qt::Key_PageDown, Qt::Key_End})
        key(each);
    press("Hide names");
    await("What the class gets wrong");
    for (QWidget* each : showing()) {
        if (nameOf(each).startsWith("Tick written answers"))
            press(nameOf(each));
    }
    press("Right");
    press("Close");
    openTab("Players");
    clickRow("Players", 5);
    await("questions right");
}

} // namespace

int main(int argc, char** argv) try {
    QElapsedTimer sinceStart;
    sinceStart.start();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    TimedApplication application(argc, argv);
    const QString what = QApplication::arguments().value(2);
    installLanguage("en");
    installLook();
    const QTemporaryDir scratch;
    QSettings settings(scratch.filePath("settings.ini"), QSettings::IniFormat);
    Database database((QApplication::arguments().value(1) + "/parlour.db").toStdString());
    const bool isLesson = what == "lesson" || what == "markbook";
    if (isLesson)
        holdLessons(database, scratch, what == "lesson" ? 1 : 100);
    if (what == "crowd")
        addCrowd(database);
    settings.setValue("window/tab", "home");
    QElapsedTimer making;
    making.start();
    MainWindow window(database, settings, 1);
    if (what == "crowd")
        std::cerr << "making the window: " << milliseconds(making) << '\n';
    window.show();
    QApplication::processEvents();
    application.longest = 0;
    if (what == "history")
        workTheHistory();
    if (isLesson)
        watchTheBoard();
    if (what == "crowd")
        application.longest = workWithCrowd(application);
    std::cout << (what == "move"      ? medianMove()
                  : what == "startup" ? milliseconds(sinceStart)
                                      : application.longest)
              << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
