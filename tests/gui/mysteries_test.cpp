#include "core/games/lab/lab_type.h"
#include "core/lab/design_json.h"
#include "core/storage/backups.h"
#include "core/storage/lesson_store.h"
#include "gui/window/main_window.h"
#include "tests/support/classroom.h"
#include "tests/support/room.h"

#include <QComboBox>

namespace mysteries_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

lab::Design mystery(const std::string& title, const char* word = "") {
    lab::Design design{title, "", {{lab::Device::Bag, {{"red", 7}, {"blue", 3}}}}};
    design.mystery = lab::Mystery::behind(word);
    return design;
}

/// As a double click does, even behind a dialog.
void openInLab(const TestWindow& parlour, const lab::Design& design) {
    const QString path = parlour.folder.filePath("opened.parlour");
    writeFile(path, QByteArray::fromStdString(lab::writeDesign(design)));
    parlour.window->openFile(path);
    QTRY_COMPARE(parlour.settings.value("lab/experiment").toString(), asText(lab::writeDesign(design)));
}

bool isVeiledIn(const Store& store, const lab::Design& design) {
    return lab::parseDesign(store.history.definitionOf("lab", labSetup(design))).isVeiled();
}

} // namespace

class MysteriesTest : public QObject {
    Q_OBJECT

private slots:
    void theLabsMysteryBagIsNotTheClasss() {
        Teacher teacher;
        const Lesson lesson = teacher.set("Lab: A mystery bag");
        teacher.window.reset();
        const Pupil ann(teacher.fileOf(lesson), "Ann <b>&");
        for (const char* button : {"red", "Draw", "Close the lesson"})
            press(button);
        openTab("Lab");
        choose("Experiment", "A mystery bag");
        for (const char* button : {"Draw", "Reveal", "Reveal"})
            press(button);
        VERIFY_SHOWS(" × red");
        QVERIFY(ann.finished().front().setup != ann.finished().back().setup);
        QVERIFY(isVeiledIn(ann, lesson.design().value()));
    }

    void theLabOpensOnAnotherWhileTheStoreCannotSayWhoseAMysteryIs() {
        TestWindow parlour(false);
        parlour.settings.setValue("lab/experiment", asText(lab::writeDesign(mystery("Secret"))));
        parlour.open();
        QTRY_VERIFY(!Backups(parlour.database.path()).isDue());
        parlour.database.setPatience({});
        Database importing(parlour.database.path());
        importing.runScript("BEGIN EXCLUSIVE");
        openTab("Lab");
        QCOMPARE(find<QComboBox>("Experiment")->currentText(), "Two counters from a bag");
        importing.runScript("ROLLBACK");
    }

    void aLatePupilsDrawLeavesItRevealed() {
        Teacher teacher;
        const Lesson lesson = teacher.set("Lab: A mystery bag");
        press("Reveal");
        teacher.window->openFile(teacher.fileOf(lesson));
        VERIFY_SHOWS("Who are you?");
        for (const char* button : {"Sam Lee", "red", "Draw"})
            press(button);
        VERIFY_SHOWS("Sam Lee: 1 of 30");
        QVERIFY(!screenText().contains(" × red") && !isVeiledIn(teacher, lesson.design().value()));
    }

    void aVeiledFileOpensAfterRevealAndPredict() {
        const TestWindow parlour;
        lab::Design wide{"Wide", "", {{lab::Device::Spinner, {{"1"}, {"5000"}}}}, lab::Measure::Sum};
        wide.mystery = lab::Mystery::behind("");
        openInLab(parlour, wide);
        press("Reveal");
        press("Reveal");
        VERIFY_SHOWS("50%");
        press("Predict…");
        fill("How many times in 100?", "40");
        press("OK");
        openInLab(parlour, wide);
        press("Draw");
        VERIFY_SHOWS("Spinner: 1, 5000.");
        VERIFY_SHOWS("Tries so far: 1");
        VERIFY_SHOWS("40 times in 100.");
        QVERIFY(!screenText().contains("span at most"));
    }

    void aDialogActsOnTheExperimentThatItWasOpenedFor_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("effect");
        QTest::newRow("guess") << "Guess…"
                               << "red"
                               << "Your guess – Bag: 42 × red";
        QTest::newRow("predict") << "Predict…"
                                 << "How many times in 100?"
                                 << "42 times in 100";
        QTest::newRow("reveal") << "Reveal"
                                << "The teacher’s word"
                                << "Bag: 7 × red";
    }

    void aDialogActsOnTheExperimentThatItWasOpenedFor() {
        QFETCH(QString, button);
        QFETCH(QString, field);
        QFETCH(QString, effect);
        const TestWindow parlour;
        openInLab(parlour, mystery("Meant", "42"));
        press(button);
        openInLab(parlour, mystery("Other", "secret"));
        fill(field, "42");
        press("OK");
        QCOMPARE(find<QComboBox>("Experiment")->currentText(), "Other");
        QVERIFY(!screenText().contains(effect));
        choose("Experiment", "Meant");
        VERIFY_SHOWS(effect);
    }

    void soDoSavingAndChanging() {
        TestWindow parlour;
        openTab("Lab");
        menu("Save this experiment…");
        lab::Design other = mystery("Other");
        other.mystery.reset();
        openInLab(parlour, other);
        VERIFY_CONTAINS(parlour.savedAs("saved.parlour"), "Two counters");
        choose("Experiment", "Two coins");
        press("Change…");
        openInLab(parlour, other);
        press("Make it a mystery");
        press("Done");
        QVERIFY(find<QComboBox>("Experiment")->findText("Other") >= 0);
    }

    void andSoDoesTheBoardsReveal() {
        Teacher teacher;
        const Lesson other = teacher.set();
        openInLab(teacher, mystery("Mine", "word"));
        openTab("Lessons");
        const Lesson meant = teacher.set("Lab: Mine");
        press("Reveal");
        teacher.window->openFile(save(workOn(other, 0), teacher.folder.filePath("stray.parlour")));
        QTRY_COMPARE(teacher.settings.value("lessons/shown").toString(), asText(other.id));
        fill("The teacher’s word", "word");
        press("OK");
        const LessonStore lessons(teacher.database);
        QVERIFY(lessons.find(meant.id)->isRevealed && !lessons.find(other.id)->isRevealed);
    }
};

QTEST_MAIN(Guarded<MysteriesTest>)

} // namespace mysteries_suite

#include "mysteries_test.moc"
