#include "core/inbox/parlour_file.h"
#include "core/lab/design_json.h"
#include "core/lessons/lesson_json.h"
#include "core/lessons/unit.h"
#include "core/questions/task.h"
#include "core/storage/attempt.h"
#include "gui/window/main_window.h"
#include "tests/support/classroom.h"
#include "tests/support/designs.h"
#include "tests/support/program.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace questions_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// A lesson for Ann alone, open on her computer.
struct Desk : TestWindow {
    explicit Desk(Lesson plan) : lesson(std::move(plan)) {
        lesson.id = newId();
        lesson.className = "7A";
        lesson.pupils = {add("Ann")};
        writeFile(folder.filePath("lesson.parlour"), QByteArray::fromStdString(writeLesson(lesson)));
        sitDown();
    }

    void sitDown() {
        open();
        window->openFile(folder.filePath("lesson.parlour"));
        VERIFY_SHOWS("Who are you?");
        press("Ann");
    }
    std::size_t goes() { return Attempt(database, lesson, lesson.pupils[0]).answers().size(); }

    Lesson lesson;
};

Lesson readyLesson(std::size_t number) {
    return readyLessons({}).at(number - 1).lesson;
}

void answer(const QString& text) {
    fill("Your answer", text);
    key(Qt::Key_Return);
}

/// Types into the boxes of a diagram, with Enter after each.
void fillBoxes(const QString& numbers) {
    for (const QString& number : numbers.split(' ')) {
        QTest::keyClicks(QApplication::focusWidget(), number);
        key(Qt::Key_Return);
    }
}

void makeTheTrials() {
    press("Play them all");
    QTRY_VERIFY(offers("Next question"));
    press("Next question");
}

void explainAndHandIn(const QString& words) {
    find<QPlainTextEdit>("Your answer")->insertPlainText(words);
    press("Save my answer");
    VERIFY_SHOWS("Here is one good answer:");
    press("Next");
    press("Hand in");
    VERIFY_SHOWS("Handed in.");
}

void tellOnceShown(Program& program, const QString& text, const QStringList& orders) {
    QTRY_VERIFY2(program.look().contains(text), qPrintable(program.look()));
    for (const QString& order : orders)
        program.tell(order);
}

/// The real program is killed between two goes at the third question.
void workThroughACrash(const QString& file, const QString& name) {
    const QTemporaryDir data;
    Program killed({"--data-dir", data.path(), file});
    tellOnceShown(killed, "Who are you?",
                  {"press " + name, "press Skip", "press Skip", "fill Your answer=0,48", "press Check",
                   "fill Your answer=3/"});
    killed.kill();
    Program again({"--data-dir", data.path(), file});
    tellOnceShown(again, "Who are you?", {"press " + name});
    VERIFY_CONTAINS(again.look(), "question 3 of 5");
    tellOnceShown(again, "That would be right if the first one went back in.",
                  {"fill Your answer=3 in 5", "press Check"});
    tellOnceShown(again, "Yes, now you have it.", {"press The end", "press Hand in"});
    tellOnceShown(again, "Handed in.", {});
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void fourPupilsGoFromHandOutToMarkbook() {
        const QString markup = "<h1>=1+1</h1> %1 &amp;";
        Teacher teacher;
        press("Ready lessons…");
        for (int lesson = 1; lesson < 7; ++lesson)
            key(Qt::Key_Down);
        VERIFY_SHOWS("GCSE P8 · Common Core 7.SP.C.8");
        const QString file = teacher.handOut();
        QVERIFY(!readFile(file).contains("lost a red") && !readFile(file).contains("\"right\""));
        teacher.window.reset();
        {
            const Pupil ann(file, "Ann <b>&");
            press("It is less likely than the first was");
            press("Check");
            press("Next");
            fillBoxes("3/5 .4 1/2 50% 3/4 1/4 0.3 3/10 6/20 0.1");
            VERIFY_SHOWS("Right!");
            press("Next");
            answer("60 %");
            press("Next");
            makeTheTrials();
            answer("9");
            press("Next");
            explainAndHandIn("It stays out.");
        }
        {
            const Pupil sam(file, "Sam Lee");
            press("It is just as likely");
            press("Check");
            press("Skip");
            fillBoxes("3/5 2/5 3/5 2/5 3/5 2/5 9/25 6/25 6/25 4/25");
            press("Skip");
            answer("12/25");
            press("Skip");
            makeTheTrials();
            answer("9");
            press("Next");
            explainAndHandIn(markup);
        }
        workThroughACrash(file, "Sam Lee (2)");
        {
            const Pupil zoe(file, "Zoë ../Núñez");
            press("Question 3");
            answer("3/10");
            press("The end");
            VERIFY_SHOWS("Questions answered: 1 of 5. Trials made: 0 of 30.");
            press("Hand in");
            VERIFY_SHOWS("Handed in.");
        }

        teacher.open();
        VERIFY_SHOWS("4 of 4 have handed in");
        clickRow("Pupils", 0);
        VERIFY_SHOWS("Ann <b>&: 30");
        openTab("Answers");
        clickCell("Answers", 1, 2);
        VERIFY_SHOWS("Sam Lee | answered | answered | answered | answered | answered");
        VERIFY_SHOWS("Dot plot. In each pupil’s own trials: one of each. Pupils: 2,");
        for (const char* telling : {"right", "wrong", "back", "exactly"})
            QVERIFY2(!screenText().remove("not put back").contains(telling), qPrintable(screenText()));
        press("Reveal");
        VERIFY_SHOWS(
            "Answers. 3/5, right: 1; 12/25, put the first one back: 2; 3/10, counted one way only: 1");
        VERIFY_SHOWS("Ann <b>& | right | right | right | right | to tick\n"
                     "Sam Lee | wrong | partly right | wrong | right | to tick\n"
                     "Sam Lee (2) | no answer | no answer | wrong | no answer | no answer\n");
        VERIFY_SHOWS("exactly 3/5");
        clickCell("Answers", 1, 4);
        VERIFY_SHOWS("Sam Lee: " + markup);

        openTab("Markbook");
        VERIFY_SHOWS("Ann <b>& | 4/5 | 4/5 ✎\nSam Lee | 1/5 | 1/5 ✎\nSam Lee (2) | 0/5 | 0/5\n");
        VERIFY_SHOWS("put the first one back");
        press("Tick written answers (2)…");
        press("Right");
        VERIFY_SHOWS(markup);
        for (const QWidget* widget : showing()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            QVERIFY(!label || label->textFormat() == Qt::PlainText);
        }
        press("Wrong");
        VERIFY_SHOWS("Every written answer has its mark.");
        press("Close");
        VERIFY_SHOWS("Ann <b>& | 5/5 | 5/5\nSam Lee | 1/5 | 1/5\n");
        press("Export as workbook…");
        QVERIFY(teacher.savedAs("markbook.xlsx").startsWith("PK"));

        const QTemporaryDir stick;
        writeFile(stick.filePath("Sam.parlour"), R"({"hand_in_for": )");
        drop(teacher.widget(), {stick.path()});
        VERIFY_SHOWS("Sam.parlour");
        press("Hide names");
        for (const char* view : {"Markbook", "Answers", "Results"}) {
            openTab(view);
            VERIFY_SHOWS("Pupil 4");
            QVERIFY2(!screenText().contains(QRegularExpression("Ann|Sam|Zoë")), qPrintable(screenText()));
        }
        openTab("Players");
        fill("Search", "Ann");
        clickRow("Players", 0);
        VERIFY_SHOWS("Lessons: 5 of 5 questions right.");
    }

    void feedbackGoesFromSlipToSimulationToWorking() {
        Desk desk(readyLesson(7));
        VERIFY_SHOWS("Bag: 3 × red, 2 × blue.");
        press("Question 3");
        QVERIFY(!offers("Question 4") && !offers("Show me how") && !offers("Try it 1,000 times"));
        for (const char* uncounted : {"lots", "3:2", "60"}) {
            answer(uncounted);
            VERIFY_SHOWS("That has not been counted");
        }
        QCOMPARE(desk.goes(), 0U);
        answer("12/25");
        VERIFY_SHOWS("That would be right if the first one went back in.");
        QVERIFY(!screenText().contains("3/5"));
        press("Try it 1,000 times");
        VERIFY_SHOWS("Your answer expects 480");
        key(Qt::Key_Return); // the button again, which is no go
        press("Check");
        VERIFY_SHOWS("Nothing has changed since your last go.");
        QCOMPARE(desk.goes(), 1U);
        press("Show me how");
        VERIFY_SHOWS("The answer: 3/5");
        desk.sitDown();
        press("Question 3");
        VERIFY_SHOWS("The answer: 3/5");
        QVERIFY(find<QLineEdit>("Your answer")->isReadOnly());
    }

    void anAnswerThatCannotBeSavedIsNotMarked() {
        Desk desk(readyLesson(2));
        for (int failures = 0; failures < 5; ++failures) {
            desk.database.runScript("PRAGMA query_only = ON");
            answer("5/12");
            VERIFY_SHOWS("Your answer could not be saved.");
            QVERIFY(!offers("Next"));
            desk.database.runScript("PRAGMA query_only = OFF");
        }
        press("Check");
        VERIFY_SHOWS("Right!");
        QCOMPARE(desk.goes(), 1U);
    }

    void withoutFeedbackAnAnswerIsOnlySaved() {
        Lesson quiet = readyLesson(2);
        quiet.givesFeedback = false;
        const Desk desk(quiet);
        fill("Your answer", "7/");
        press("Skip");
        press("Question 1");
        QCOMPARE(find<QLineEdit>("Your answer")->text(), "7/");
        answer("7/12");
        VERIFY_SHOWS("Your answer is saved.");
        for (const char* telling : {"5/12", "wrong", "right", "Try it"})
            QVERIFY2(!screenText().contains(telling), qPrintable(screenText()));
    }

    void aVeiledMysteryGivesNoFeedback() {
        Random random(1);
        Lesson mystery = readyLesson(4).setFor("7A", random);
        mystery.questions[0] = {quiz::Kind::Chance, lab::Condition{lab::Condition::Form::Draw, "red", 1}};
        const Desk desk(mystery);
        answer("1/10");
        VERIFY_SHOWS("Your answer is saved.");
        QVERIFY(!offers("Try it 1,000 times") && !offers("Show me how"));
        press("Next");
        makeTheTrials();
        VERIFY_SHOWS("Your own tries: 60: red ");
        press("Skip");
        fillBoxes("5 3 2");
        VERIFY_SHOWS("Your answer is saved.");
    }

    void theExperimentIsStatedInFull() {
        lab::Design bag{.title = "Bag", .steps = {{lab::Device::Bag, {}}}, .measure = lab::Measure::Sum};
        for (char letter = 'a'; letter <= 'j'; ++letter)
            bag.steps[0].entries.push_back({{letter}, letter - 'a' + 1, "", 5, {"small"}});
        Lesson lesson = readyLesson(2);
        lesson.definition = writeDesign(bag);
        lesson.questions = {{quiz::Kind::Likeliest}};
        const Desk desk(lesson);
        VERIFY_SHOWS("9 × i (worth 5, small), 10 × j (worth 5, small).");
    }

    void aMoveIsMadeOnTheTable() {
        Desk desk(readyLesson(10));
        press("Question 2");
        press("Hold");
        VERIFY_SHOWS("There is a better choice than");
        press("Roll");
        VERIFY_SHOWS("Yes, now you have it.");
        press("Next");
        press("Hold");
        VERIFY_SHOWS("Right!");
        QVERIFY(desk.goes() == 3 && desk.finished().empty() && !desk.matches.unfinished("pig"));
    }

    void aBoxOrSomeDiceAreChosenInFiveDice() {
        const std::string eleven =
            "11111 ones 22222 twos 33333 threes 44444 fours 55555 fives 66666 sixes "
            "66666 three-alike 22333 full-house 12346 short-run 12345 long-run 12346 chance ";
        Lesson lesson = readyLesson(10);
        lesson.game = "five-dice";
        lesson.definition.clear();
        lesson.questions.clear();
        for (const char* turn : {"12356 keep-none 12356 keep-none 23335", "12356 keep-none 16666"})
            lesson.questions.push_back(
                {.kind = quiz::Kind::Move, .position = {"five-dice", "", {eleven + turn}}});
        Desk desk(lesson);
        VERIFY_SHOWS("Ann, fill a box");
        press("Five alike");
        VERIFY_SHOWS("Right!");
        press("Next");
        for (int die = 1; die <= 5; ++die) {
            if (auto* button = find<QAbstractButton>(QString("Die %1").arg(die));
                button->accessibleDescription().contains('6'))
                press(nameOf(button));
        }
        press("Roll");
        VERIFY_SHOWS("Right!");
        QCOMPARE(desk.goes(), 2U);
    }

    void aTableIsFilledInRowByRow() {
        const Desk desk(readyLesson(11));
        press("Question 3");
        QTest::keyClicks(QApplication::focusWidget(), "9");
        key(Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "1");
        key(Qt::Key_Tab);
        fillBoxes("10 99 891 990 108 892");
        VERIFY_SHOWS("Right!");
        VERIFY_SHOWS("Only B: 99% × 10% = 9.9%, which in 1,000 trials is 99");
    }

    void aDiagramIsMarkedBoxByBox() {
        const Desk desk(readyLesson(8));
        press("Question 2");
        fillBoxes("1 13 3 36");
        VERIFY_SHOWS("That would be right if they could never happen together.");
        QCOMPARE(screenText().count("\nright\n"), 3);
        fillBoxes("12"); // the wrong one has the focus
        VERIFY_SHOWS("Yes, now you have it.");
    }
};

QTEST_MAIN(Guarded<QuestionsTest>)

} // namespace questions_suite

#include "questions_test.moc"
