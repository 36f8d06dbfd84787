#include "core/inbox/parlour_file.h"
#include "core/questions/task.h"
#include "core/storage/lesson_store.h"
#include "gui/window/main_window.h"
#include "tests/support/classroom.h"
#include "tests/support/room.h"

#include <QApplication>
#include <QFileSystemModel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace teaching_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

QStringList listedQuestions() {
    const auto* list = find<QListWidget>("Questions");
    QStringList rows;
    for (int row = 0; row < list->count(); ++row)
        rows << list->item(row)->text().section(". ", 1);
    return rows;
}

void suggestQuestions() {
    press("Suggest questions");
    QTRY_VERIFY(listedQuestions().size() > 3 && !listedQuestions().contains("…"));
}

/// Starts that lesson of the unit for a class that has only the projector.
void startReadyLesson(int number) {
    press("Ready lessons…");
    key(Qt::Key_Home);
    while (--number > 0)
        key(Qt::Key_Down);
    press("Pupils work on their own computers");
    press("Start");
    QTRY_VERIFY(offers("Reveal"));
}

int pagesOf(const QByteArray& pdf) {
    return QRegularExpression("/Count (\\d+)\n").match(QString::fromLatin1(pdf)).captured(1).toInt();
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void theUnitOffersEachClassItsNextLesson() {
        Teacher teacher;
        for (const char* title : {"Likely or not?", "What is the chance that it does not happen?"}) {
            press("Ready lessons…");
            QCOMPARE(asText(readLessonFile(teacher.handOut().toStdString()).question), title);
            ++teacher.clock;
        }
        press("Ready lessons…");
        VERIFY_SHOWS("1. Likely or not? ✓");
        choose("Class", "7B");
        QVERIFY(!screenText().contains("✓"));
        press("Change it first…");
        VERIFY_SHOWS("1. How likely is the spinner to stop on green?");
        press("Tell pupils at once how they did");
        const Lesson changed = readLessonFile(teacher.handOut().toStdString());
        QVERIFY(changed.className == "7B" && changed.questions.size() == 6 && !changed.givesFeedback);
    }

    void aTypedFolderIsTakenThoughItsParentStaysSelected() {
        const Teacher teacher;
        press("Ready lessons…");
        press("Hand out…");
        QTRY_VERIFY(canPress("Hand out"));
        const auto* list = QApplication::activeModalWidget()->findChild<QListView*>("listView");
        for (const QString& path : {QDir::tempPath(), teacher.shared.path()})
            list->selectionModel()->select(qobject_cast<QFileSystemModel*>(list->model())->index(path),
                                           QItemSelectionModel::Select | QItemSelectionModel::Rows);
        press("Hand out");
        VERIFY_SHOWS("Handed out as " + QDir::toNativeSeparators(teacher.shared.path()));
    }

    void theMarkbookCollectsWorkForEarlierLessons() {
        Teacher teacher;
        press("Ready lessons…");
        const Lesson earlier = readLessonFile(teacher.handOut().toStdString());
        press("Ready lessons…");
        teacher.handOut();
        save({earlier.id, earlier.pupils[0].getId(), 0, {}, {}, {{3, {"1/6"}}}},
             teacher.shared.filePath("late.parlour"));
        openTab("Markbook");
        VERIFY_SHOWS("Ann <b>& | 1/6 | – | 1/6");
    }

    void suggestionsAreRewordedReorderedAndReplaced() {
        Teacher teacher;
        press("New lesson…");
        choose("Activity", "Lab: Two counters from a bag");
        suggestQuestions();
        const QStringList suggested = listedQuestions();
        press("Change…");
        fill("Wording", "Is <i>this</i> likelier?");
        press("OK");
        press("Move down");
        QTRY_COMPARE(listedQuestions().mid(0, 2), QStringList({suggested[1], "Is <i>this</i> likelier?"}));
        find<QListWidget>("Questions")->setCurrentRow(2);
        press("Another");
        QTRY_VERIFY(listedQuestions()[2] != "…" && !suggested.contains(listedQuestions()[2]));
        press("Add…");
        choose("Ask for", "One of your options");
        press("OK");
        QVERIFY(lookFor("Right option", QWidget::staticMetaObject)); // it is not taken unfinished
        fill("Wording", "Do bags remember?");
        find<QPlainTextEdit>("Options, one to a line")->insertPlainText("Yes\nNo");
        choose("Right option", "No");
        fill("Your own answer or reason", "Quokkas do.");
        press("OK");
        const QString file = teacher.handOut();
        const std::vector<quiz::Question> set = readLessonFile(file.toStdString()).questions;
        QCOMPARE(std::ssize(set), suggested.size());
        QVERIFY(set[0].kind == quiz::Kind::Tree && set[1].text == "Is <i>this</i> likelier?");
        QVERIFY(set[3].right == 1 && set[3].note == "Quokkas do." && !readFile(file).contains("Quokka"));
    }

    void suggestionsFollowTheDiceUntilTheyAreChanged() {
        const Teacher teacher;
        press("New lesson…");
        suggestQuestions();
        const QStringList ofTwoDice = listedQuestions();
        fill("Dice", "d20");
        QTRY_VERIFY(listedQuestions() != ofTwoDice && !listedQuestions().contains("…"));
        press("Remove");
        const QStringList kept = listedQuestions();
        choose("Activity", "Pig");
        QCOMPARE(listedQuestions().size(), 1);
        choose("Activity", "Dice");
        QTRY_COMPARE(listedQuestions(), kept);
        fill("Dice", "d2+30");
        VERIFY_SHOWS("⚠ Here that is certain or impossible.");
    }

    void aColleagueOpensAPlanAsATeacher() {
        const QTemporaryDir stick;
        {
            Teacher author;
            startReadyLesson(7);
            press("Print…");
            press("Save for a colleague…");
            const QByteArray plan = author.savedAs("plan.parlour");
            QVERIFY(!plan.contains("Sam") && !plan.contains("7A"));
            writeFile(stick.filePath("plan.parlour"), plan);
        }
        Teacher colleague;
        colleague.window->openFile(stick.filePath("plan.parlour"));
        VERIFY_SHOWS("2. Fill in the tree.");
        const Lesson set = readLessonFile(colleague.handOut().toStdString());
        QVERIFY(set.pupils.size() == 4 && set.questions.size() == 5 && set.questions[0].right == 2);
    }

    void handsAreCountedWithOnlyAProjector() {
        Teacher teacher;
        startReadyLesson(7);
        openTab("Answers");
        VERIFY_SHOWS("It is just as likely");
        clickCell("Answers", 0, 2);
        press("Count hands…");
        fill("Hands for 3/5", "many");
        fill("Hands for 12/25", "11");
        fill("Another answer", "60%");
        fill("Hands for that", "2");
        press("OK");
        VERIFY_SHOWS("A number of hands");
        fill("Hands for 3/5", "7");
        press("OK");
        VERIFY_SHOWS("Answers. 12/25: 11; ");
        teacher.open();
        QTRY_VERIFY(offers("Reveal"));
        press("Reveal");
        openTab("Answers");
        clickCell("Answers", 0, 2);
        VERIFY_SHOWS("Answers. 3/5, right: 9; 12/25, put the first one back: 11");
    }

    void everyReadyLessonIsPrintedInVersionsWithItsKey() {
        Teacher teacher;
        for (int lesson = 1; lesson <= 11; ++lesson) {
            startReadyLesson(lesson);
            press("Print…");
            for (const QString sheet : {"Worksheet", "Answer key"}) {
                choose("Sheet to print", sheet);
                std::vector<int> pages;
                for (const QString versions : {"1", "4"}) {
                    choose("Versions", versions);
                    press("Save as PDF…");
                    pages.push_back(
                        pagesOf(teacher.savedAs(QString::number(lesson) + sheet + versions + ".pdf")));
                }
                QVERIFY2(pages[0] >= 1 && pages[0] <= 2 && pages[1] >= pages[0] && pages[1] <= 8,
                         qPrintable(QString("%1: %2, %3").arg(lesson).arg(pages[0]).arg(pages[1])));
                QVERIFY(lesson != 7 || pages[1] == 4 * pages[0]);
            }
            press("Close");
        }
    }
};

QTEST_MAIN(Guarded<TeachingTest>)

} // namespace teaching_suite

#include "teaching_test.moc"
