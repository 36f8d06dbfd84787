#include "core/games/rock_paper_scissors/hand.h"
#include "gui/charts/chart.h"
#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"
#include "gui/controls/scaling_panel.h"
#include "tests/support/room.h"
#include "tests/support/test_window.h"

#include "core/lessons/lesson_json.h"
#include "core/lessons/lesson_key.h"
#include "core/lessons/unit.h"
#include "core/storage/attempt.h"
#include "core/storage/class_store.h"
#include "core/storage/lesson_store.h"
#include "gui/window/main_window.h"
#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QPushButton>

#include <QDir>
#include <cmath>

namespace everyone_suite {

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

/// Hears what a screen reader speaks: each notification, as it appears.
struct Listener : QObject {
    QStringList heard;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* accessible =
            event->type() == QEvent::Show ? QAccessible::queryAccessibleInterface(watched) : nullptr;
        if (accessible && accessible->role() == QAccessible::Notification)
            heard << accessible->text(QAccessible::Name);
        return false;
    }
};

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& one, const QColor& other) {
    return (std::max(luminance(one), luminance(other)) + 0.05) /
           (std::min(luminance(one), luminance(other)) + 0.05);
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

class EveryoneTest : public QObject {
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
        VERIFY_SHOWS(word("parlour::PuzzlePage", "There is a better choice."));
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
             {std::pair(games + 4, QCoreApplication::translate("parlour::HistoryTab", "Class view…")),
              std::pair(games + 4, QCoreApplication::translate("parlour::HistoryTab", "Review…")),
              std::pair(games, QCoreApplication::translate("parlour::LabTab", "Change…")),
              std::pair(games, QCoreApplication::translate("parlour::LabTab", "Predict…")),
              std::pair(games + 2, QCoreApplication::translate("parlour::LessonsTab", "New lesson…")),
              std::pair(games + 1, QCoreApplication::translate("parlour::PlayersTab", "Move to a class…"))}) {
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
            menu(QCoreApplication::translate("parlour::CatalogueTab", item));
            key(Qt::Key_Tab);
            QTRY_COMPARE(faultsOnScreen(), "");
            key(Qt::Key_Escape);
        }
        writeFile(parlour.folder.filePath("l.parlour"), QByteArray::fromStdString(writeLesson(lesson)));
        parlour.window->openFile(parlour.folder.filePath("l.parlour"));
        VERIFY_SHOWS(QCoreApplication::translate("parlour::PupilDesk", "Who are you?"));
        for (int page = 0; page < 4; ++page) { // the name, the prediction, the table, and handing in
            QTRY_COMPARE(faultsOnScreen(), "");
            key(Qt::Key_Space);
        }
        QTRY_COMPARE(QDir(parlour.folder.path()).entryList({"*.parlour"}).size(), 2);
    }

    void everyGameIsPlayedByKeysAlone() {
        const TestWindow parlour;
        for (int keys = 0; keys < 21; ++keys)
            key(keys % 2 == 0 ? Qt::Key_Return : Qt::Key_Space);
        VERIFY_SHOWS("Play Again?");
        key(Qt::Key_F2);
        VERIFY_SHOWS("Good luck Player One");
        goToTab(2);
        for (int roll = 0; roll < 10; ++roll)
            key(Qt::Key_Space);
        goToTab(3);
        key(Qt::Key_Return);
        goToTab(4);
        QCOMPARE(nameOf(QApplication::focusWidget()), "Rock");
        key(Qt::Key_Backtab);
        for (const Qt::Key letter : {Qt::Key_R, Qt::Key_P, Qt::Key_S})
            key(letter);
        QCOMPARE(parlour.finished().size(), 6U);
        key(Qt::Key_F1);
        VERIFY_SHOWS("Rock beats scissors");
        VERIFY_SHOWS("F2\tStart a rematch");
    }

    void theSameRollIsAnnouncedEachTime() {
        const TestWindow parlour;
        openTab("Dice");
        fill("Dice", "d1");
        Listener listener;
        qApp->installEventFilter(&listener);
        press("Roll");
        press("Roll");
        QCOMPARE(listener.heard, QStringList(2, "Player One rolled d1: 1. Total: 1"));
    }

    void textAndSeriesStandOutInBothThemes() {
        const TestWindow parlour;
        for (const char* theme : {"Dark", "Light"}) {
            menu(theme);
            const QPalette palette = QApplication::palette();
            QCOMPARE(palette.color(QPalette::Window).lightness() < 128, theme[0] == 'D');
            for (const auto& [text, ground] : {std::pair(QPalette::WindowText, QPalette::Window),
                                               {QPalette::Text, QPalette::AlternateBase},
                                               {QPalette::ButtonText, QPalette::Button},
                                               {QPalette::PlaceholderText, QPalette::Base},
                                               {QPalette::HighlightedText, QPalette::Highlight}})
                QVERIFY(contrast(palette.color(text), palette.color(ground)) >= 4.5);
            const ChartInks inks = ChartInks::of(palette);
            QVERIFY(contrast(inks.bar, inks.chosen) >= 2 && contrast(inks.chosen, inks.paper) >= 4.5);
        }
        using namespace colours;
        for (const auto& [text, ground] : {std::pair(softChalk, feltCentre),
                                           {paleGold, feltCentre},
                                           {chalk, feltButton},
                                           {ink, gold},
                                           {darkRed, blush},
                                           {feltEdge, softChalk}})
            QVERIFY(contrast(text, ground) >= 4.5);
        QVERIFY(contrast(gold, red) >= 3);
    }

    void animationCanBeTurnedOffForGood() {
        TestWindow parlour;
        Motion motion;
        motion.play();
        QVERIFY(motion.progress() < 1 && motion.duration() <= 500);
        menu("Animation");
        parlour.open();
        motion.play();
        QCOMPARE(motion.progress(), 1.0);
        menu("About Parlour");
        VERIFY_SHOWS(QDir::toNativeSeparators(parlour.folder.path()));
    }

    void throwsQtAndNumbersFollowTheLanguage() {
        installLanguage("de_AT");
        QVERIFY(parseHand(" SCHERE ", installedLanguage()) == parseHand("scissors", installedLanguage()));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QCOMPARE(toText(Message::number(12345.5, 1)), "12.345,5");
    }
};

QTEST_MAIN(Guarded<EveryoneTest>)

} // namespace everyone_suite

#include "everyone_test.moc"
