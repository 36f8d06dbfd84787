#include "core/lessons/lesson_json.h"
#include "core/lessons/lesson_key.h"
#include "core/lessons/unit.h"
#include "core/storage/attempt.h"
#include "core/storage/class_store.h"
#include "core/storage/lesson_store.h"
#include "core/text/utc_time.h"
#include "gui/common/translation.h"
#include "gui/controls/scaling_panel.h"
#include "gui/window/main_window.h"
#include "tests/support/room.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>
#include <QTabBar>

namespace fit_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

QString word(const char* context, const char* text) {
    return QCoreApplication::translate(context, text);
}

void goToTab(int number) {
    if (number == std::ssize(allGames()) + 4)
        return key(Qt::Key_H, Qt::ControlModifier);
    key(static_cast<Qt::Key>(Qt::Key_0 + std::min(number, 10) % 10), Qt::ControlModifier);
    for (int tab = 10; tab < number; ++tab)
        key(Qt::Key_Tab, Qt::ControlModifier);
}

/// What is wrong with the screen in front: a control without a name, a panel that is too small, lost focus.
QString faultsOnScreen() {
    QStringList faults;
    for (const QWidget* widget : showing()) {
        const bool isPart = widget->focusProxy() || widget->parentWidget()->focusPolicy() != Qt::NoFocus;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && nameOf(widget).isEmpty())
            faults << QString("unnamed ") + widget->metaObject()->className();
        if (const auto* scaling = qobject_cast<const ScalingPanel*>(widget); scaling && !scaling->fits())
            faults << QString("cramped ") + widget->metaObject()->className();
    }
    const QWidget* focus = QApplication::focusWidget();
    if (!focus || !focus->isVisible() || !focus->isEnabled())
        return "lost focus";
    // The title bar and a desktop panel take some of the 600.
    if (const QSize least = focus->window()->minimumSizeHint(); least.width() > 1024 || least.height() > 560)
        faults << QString("needs %1x%2").arg(least.width()).arg(least.height());
    return faults.join(", ");
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void sixSeatsOfPigFit_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void sixSeatsOfPigFit() {
        QFETCH(QString, language);
        TestWindow parlour(false, language);
        std::vector<std::pair<Player, std::string>> six;
        for (char initial = 'A'; initial < 'G'; ++initial)
            six.emplace_back(parlour.add(initial + std::string(40, 'w')), initial == 'F' ? "6 6 6 6 5" : "1");
        parlour.play("pig", "30", six);
        parlour.settings.setValue("window/tab", "pig");
        parlour.open();
        parlour.widget()->resize(1024, 560);
        QTRY_COMPARE(faultsOnScreen(), "");
        key(Qt::Key_Space);
        QCOMPARE(parlour.finished().size(), 1U);
        QTRY_COMPARE(faultsOnScreen(), "");
    }

    void adviceAndPuzzlesFitForSixSeats_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void adviceAndPuzzlesFitForSixSeats() {
        QFETCH(QString, language);
        TestWindow parlour(false, language);
        const std::string eleven =
            "66666 five-alike 66666 ones 12346 twos 12346 threes 12346 fours 12346 fives 12346 sixes "
            "12346 three-alike 12346 four-alike 12346 full-house 12346 short-run";
        std::vector<std::pair<Player, std::string>> six;
        for (char initial = 'A'; initial < 'G'; ++initial)
            six.emplace_back(
                parlour.add(initial + std::string(40, 'w')),
                eleven + (initial < 'F' ? " 12346 long-run" : " 11224 keep-none 11224 keep-none 11224"));
        parlour.play("five-dice", "", six);
        parlour.settings.setValue("window/tab", "five-dice");
        parlour.open();
        parlour.widget()->resize(1024, 560);
        press(word("parlour::CoachedTab", "Hint"));
        QTRY_VERIFY(lookFor(word("FiveDice", "Put it there"), QAbstractButton::staticMetaObject));
        QTRY_COMPARE(faultsOnScreen(), "");
        while (parlour.finished().empty())
            find<QAbstractButton>(nameOf(QApplication::focusWidget()))->click();
        QTRY_VERIFY(lookFor(word("parlour::ReviewView", "Try again"), QAbstractButton::staticMetaObject));
        QTRY_COMPARE(faultsOnScreen(), "");
        press(word("parlour::ReviewView", "Try again"));
        QTRY_COMPARE(faultsOnScreen(), "");
        press(word("FiveDice", "Chance"));
        VERIFY_SHOWS(word("parlour::ChoicePage", "There is a better choice."));
        QTRY_COMPARE(faultsOnScreen(), "");
    }

    void homeAndItsPuzzlesFit_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void homeAndItsPuzzlesFit() {
        QFETCH(QString, language);
        TestWindow parlour(false, language);
        parlour.clock = currentTime();
        std::vector<std::string> chosen;
        Random random(1);
        for (char initial = 'A'; initial < 'I'; ++initial) {
            const Player player = parlour.add(initial + std::string(40, 'w'));
            parlour.playAtRandom(gameType("five-dice"), {player}, random);
            chosen.push_back(player.getId());
        }
        chosen.resize(6);
        parlour.players.setChosen(chosen);
        parlour.settings.setValue("window/tab", "home");
        parlour.open();
        parlour.widget()->resize(1024, 560);
        QTRY_COMPARE(faultsOnScreen(), "");
        const auto* tabs = find<QTabBar>(word("parlour::Pages", "Tabs"));
        QVERIFY(tabs->count() == 12 && tabs->tabRect(11).right() < 1024);
        for (int puzzle = 1; puzzle <= 5; ++puzzle) {
            press(word(puzzle == 1 ? "parlour::PuzzleCard" : "parlour::PuzzleDesk", "Next puzzle"));
            QTRY_VERIFY(nameOf(QApplication::focusWidget()) !=
                        word("parlour::PuzzleDesk", "Leave the puzzles"));
            QTRY_COMPARE(faultsOnScreen(), "");
            const QString showHow = word("parlour::QuestionPage", "Give up and see the answer");
            find<QAbstractButton>(canPress(showHow) ? showHow : nameOf(QApplication::focusWidget()))->click();
            QTRY_COMPARE(parlour.database.integer("SELECT count(*) FROM puzzles"), puzzle);
            QTRY_COMPARE(faultsOnScreen(), "");
        }
    }

    void theLearnersVerdictFits_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void theLearnersVerdictFits() {
        QFETCH(QString, language);
        TestWindow parlour(false, language);
        const Player ann = parlour.add("Ann");
        for (int round = 0; round < 30; ++round)
            parlour.play("rock-paper-scissors", "learner", {{ann, "rock paper"}});
        parlour.settings.setValue("window/tab", "rock-paper-scissors");
        parlour.open();
        parlour.widget()->resize(1024, 560);
        press(word("parlour::RockPaperScissorsTab", "Challenge the Learner"));
        QTRY_VERIFY(canPress(word("parlour::RockPaperScissorsTab", "Play again")));
        QTRY_COMPARE(faultsOnScreen(), "");
        press(word("parlour::RockPaperScissorsTab", "Recent rounds"));
        QTRY_COMPARE(faultsOnScreen(), "");
    }

    void theLabsViewsAndFormsFit_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void theLabsViewsAndFormsFit() {
        QFETCH(QString, language);
        TestWindow parlour(true, language);
        parlour.widget()->resize(1024, 560);
        goToTab(static_cast<int>(allGames().size()));
        choose(word("parlour::DesignShelf", "Experiment"), word("Lab", "Runs in coin flips"));
        QTRY_COMPARE(faultsOnScreen(), "");
        press(word("parlour::LabTab", "Make up a row…"));
        QTRY_COMPARE(faultsOnScreen(), "");
        key(Qt::Key_Escape);
        choose(word("parlour::DesignShelf", "Experiment"), word("Lab", "A medical test"));
        VERIFY_SHOWS("89");
        openTab(word("parlour::LabPages", "Tree"));
        choose(word("parlour::LabPages", "Show as"), word("parlour::LabPages", "Frequencies, out of"));
        for (const QString& button :
             {word("parlour::LabPages", "Blank"), word("parlour::LabPages", "New event…"),
              word("parlour::EventWords", "Add a part")}) {
            press(button);
            QTRY_COMPARE(faultsOnScreen(), "");
        }
        key(Qt::Key_Escape);
        menu(word("Lab", "One thing depends on another"));
        press(word("parlour::DesignEditor", "Add a step"));
        QTRY_COMPARE(faultsOnScreen(), "");
    }

    void everyStepOfTheUnitFits_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void everyStepOfTheUnitFits() {
        QFETCH(QString, language);
        TestWindow parlour(true, language);
        parlour.widget()->resize(1024, 560);
        parlour.database.runScript("PRAGMA synchronous = OFF");
        const Player ann = parlour.add("Ann");
        Random random(1);
        for (const ReadyLesson& ready : readyLessons(installedLanguage())) {
            Lesson lesson = ready.lesson.setFor("7A", random);
            lesson.pupils = {ann};
            for (quiz::Question& question : lesson.questions)
                question.isAfterTrials = false;
            writeFile(parlour.folder.filePath("l.parlour"), QByteArray::fromStdString(writeLesson(lesson)));
            parlour.window->openFile(parlour.folder.filePath("l.parlour"));
            VERIFY_SHOWS(word("parlour::PupilDesk", "Who are you?"));
            press("Ann");
            const std::vector<quiz::Answer> goes = anyAnswers(answerKeyOf(lesson), 1);
            for (int seen = 0; seen < 3; ++seen) { // unanswered, after a go, and with the working
                press(word("parlour::PupilDesk", "The trials"));
                QTRY_COMPARE(faultsOnScreen(), "");
                for (const quiz::Answer& go : goes) {
                    press(word("parlour::PupilDesk", "Question %1").arg(go.question + 1));
                    QTRY_VERIFY2(faultsOnScreen().isEmpty(), qPrintable(faultsOnScreen() + screenText()));
                    Attempt(parlour.database, lesson, ann).add(seen == 0 ? go : quiz::Answer{go.question});
                }
            }
            press(word("parlour::PupilDesk", "Close the lesson"));
        }
    }

    void theBoardAndTheBuilderFit_data() { everyScreenFitsIsNamedAndKeepsTheFocus_data(); }

    void theBoardAndTheBuilderFit() {
        QFETCH(QString, language);
        TestWindow parlour(false, language);
        for (char initial = 'A'; initial < 'G'; ++initial)
            parlour.add(initial + std::string(40, 'w'));
        ClassStore(parlour.database).move(idsOf(parlour.players.all()), "7A");
        Random random(1);
        const Lesson lesson =
            LessonStore(parlour.database)
                .enrol(readyLessons(installedLanguage()).back().lesson.setFor("7A", random));
        const QTemporaryDir shared;
        LessonStore(parlour.database).setFolder(lesson.id, shared.path().toStdString());
        for (std::size_t pupil = 0; pupil < lesson.pupils.size(); ++pupil) {
            HandIn work = workOn(lesson, pupil, pupil);
            work.answers = anyAnswers(answerKeyOf(lesson), pupil);
            save(work, shared.filePath(QString::number(pupil) + ".parlour"));
        }
        parlour.open();
        parlour.widget()->resize(1024, 560);
        goToTab(static_cast<int>(allGames().size()) + 2);
        VERIFY_SHOWS(word("parlour::LessonBoard", "%1 of %2 have handed in").arg(6).arg(6));
        press(word("parlour::LessonBoard", "Reveal"));
        VERIFY_SHOWS(word("parlour::LessonBoard", "Hide the odds"));
        openTab(word("parlour::LessonBoard", "Answers"));
        for (int question = 4; question >= 0; --question) {
            clickCell(word("parlour::AnswersPage", "Answers"), 0, question);
            QTRY_COMPARE(faultsOnScreen(), "");
        }
        const auto lookAt = [](const QStringList& openers) {
            for (const QString& opener : openers) {
                QTRY_VERIFY(canPress(opener));
                const QWidget* const behind = QApplication::activeModalWidget();
                press(opener);
                QTRY_VERIFY(QApplication::activeModalWidget() != behind);
                key(Qt::Key_Tab);
                QTRY_VERIFY2(faultsOnScreen().isEmpty(), qPrintable(opener + faultsOnScreen()));
            }
            while (QApplication::activeModalWidget())
                key(Qt::Key_Escape);
        };
        lookAt({word("parlour::AnswersPage", "Count hands…")});
        openTab(word("parlour::LessonBoard", "Markbook"));
        lookAt({word("parlour::MarkbookPage", "Tick written answers (%1)…").arg(6)});
        key(Qt::Key_Tab);
        QTRY_COMPARE(faultsOnScreen(), "");
        lookAt({word("parlour::LessonBoard", "Print…")});
        lookAt({word("parlour::LessonsTab", "Ready lessons…")});
        lookAt({word("parlour::LessonsTab", "Set again…"), word("parlour::QuestionList", "Change…")});
    }

    void everyScreenFitsIsNamedAndKeepsTheFocus_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : languages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyScreenFitsIsNamedAndKeepsTheFocus() {
        QFETCH(QString, language);
        TestWindow parlour(false, language);
        std::vector<std::pair<Player, std::string>> six;
        for (char initial = 'A'; initial < 'G'; ++initial)
            six.emplace_back(parlour.add(initial + std::string(40, 'w'), std::string(100, 'm')),
                             "5 5 5 5 5 5 5 5 5");
        parlour.play("fruit-dice", "", six);
        parlour.play("card-drop", "25", {{six[0].first, ""}, {six[1].first, ""}});
        parlour.play("pig", "30", {{six[0].first, "2 hold 2 hold 2 hold 6 6 6 3"}, {six[1].first, "1 1 1"}});
        for (auto& seat : six)
            seat.second =
                "66666 five-alike 66666 sixes 55555 fives 44444 fours 33333 threes 22222 twos 11111 ones "
                "66666 three-alike 66666 four-alike 66666 full-house 66666 short-run 66666 long-run";
        parlour.play("five-dice", "", six);
        const std::string className(100, 'w');
        ClassStore(parlour.database).move(idsOf(parlour.players.all()), className);
        const Lesson lesson = LessonStore(parlour.database)
                                  .enrol({newId(), className, std::string(200, 'm'), "dice", "2d6", 1, true});
        LessonStore(parlour.database).reveal(lesson.id, true);
        parlour.open();
        parlour.widget()->resize(1024, 560);
        const int games = static_cast<int>(allGames().size());
        for (int tab = 1; tab <= games + 4; ++tab) {
            goToTab(tab);
            QTRY_COMPARE(faultsOnScreen(), "");
            // Each game is played to its end, and its result is looked at too.
            for (const std::size_t before = parlour.finished().size();
                 tab <= games && parlour.finished().size() == before;) {
                find<QAbstractButton>(nameOf(QApplication::focusWidget()))->click();
                QTRY_COMPARE(faultsOnScreen(), "");
            }
        }
        for (const auto& [tab, opener] :
             {std::pair(games + 4, word("parlour::HistoryTab", "Class view…")),
              std::pair(games + 4, word("parlour::HistoryTab", "Review…")),
              std::pair(games, word("parlour::LabTab", "Change…")),
              std::pair(games, word("parlour::LabTab", "Predict…")),
              std::pair(games + 2, word("parlour::LessonsTab", "New lesson…")),
              std::pair(games + 1, word("parlour::PlayersTab", "Choose a face…")),
              std::pair(games + 1, word("parlour::PlayersTab", "Move to a class…"))}) {
            goToTab(tab);
            while (!lookFor(opener, QAbstractButton::staticMetaObject))
                key(Qt::Key_Down); // to a match that has a review
            press(opener);
            key(Qt::Key_Tab);
            QVERIFY(QApplication::activeModalWidget());
            QTRY_COMPARE(faultsOnScreen(), "");
            key(Qt::Key_Escape);
        }
        goToTab(games + 3);
        for (const char* item : {"Managers…", "Add game…"}) {
            menu(word("parlour::CatalogueTab", item));
            key(Qt::Key_Tab);
            QTRY_COMPARE(faultsOnScreen(), "");
            key(Qt::Key_Escape);
        }
        writeFile(parlour.folder.filePath("l.parlour"), QByteArray::fromStdString(writeLesson(lesson)));
        parlour.window->openFile(parlour.folder.filePath("l.parlour"));
        VERIFY_SHOWS(word("parlour::PupilDesk", "Who are you?"));
        for (int page = 0; page < 4; ++page) { // the name, the prediction, the table, and handing in
            QTRY_COMPARE(faultsOnScreen(), "");
            key(Qt::Key_Space);
        }
        QTRY_COMPARE(QDir(parlour.folder.path()).entryList({"*.parlour"}).size(), 2);
    }
};

QTEST_MAIN(Guarded<FitTest>)

} // namespace fit_suite

#include "fit_test.moc"
