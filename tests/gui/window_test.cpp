#include "gui/common/job.h"
#include "gui/common/save_file.h"
#include "gui/table/game_ui.h"
#include "gui/window/view_menu.h"
#include "tests/support/test_window.h"

#include <QAbstractAnimation>
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QTabBar>
#include <QTabWidget>

namespace window_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

QStringList busyObjects(QWidget* window) {
    QStringList busy;
    for (QObject* object :
         window->findChildren<QObject*>() + qApp->findChildren<QObject*>() + QObjectList{window}) {
        if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty())
            busy << object->metaObject()->className();
    }
    return busy;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameHasItsEntryInTheWindowsList() {
        QCOMPARE(allGameUis().size(), allGames().size());
        for (const GameType* type : allGames())
            QCOMPARE(uiOf(type->id).gameId, type->id);
    }

    void noTwoTabsShareAKeyHoweverManyThereAre() {
        const TestWindow parlour(false);
        QWidget window;
        auto* tabs = new QTabWidget(&window);
        for (const QChar id : QString("abcdefghijkl"))
            tabs->addTab(new QWidget, id);
        tabs->widget(11)->setObjectName("history");
        QSettings settings(parlour.folder.filePath("other.ini"), QSettings::IniFormat);
        const QList<QAction*> actions = (new ViewMenu(settings, tabs, &window))->actions();
        QCOMPARE(actions[9]->shortcuts(), {QKeySequence("Ctrl+0")});
        QVERIFY(actions[10]->shortcuts().isEmpty());
        QCOMPARE(actions[11]->shortcuts(), {QKeySequence("Ctrl+H")});
    }

    void theKeysOfEachGameAreInTheHelp() {
        const TestWindow parlour;
        menu("Keys");
        VERIFY_SHOWS("\tMake the main move\nR / P / S\tThrow rock, paper or scissors\nH\tHold, in Pig\n"
                     "?\tAsk for a hint, in Pig or Five Dice\n"
                     "1–5\tKeep or free a die, in Five Dice\nUp / Down\t");
    }

    void aMissingControlFailsOnlyItsOwnCase() {
        const TestWindow parlour;
        QEXPECT_FAIL("", "There is no such button", Continue);
        press("No such button");
    }

    void sizeTabAndSeatsAreRemembered() {
        TestWindow parlour;
        openTab("Dice");
        choose("Player", "Player Two");
        const QSize size = parlour.widget()->minimumSizeHint().expandedTo({700, 580});
        parlour.widget()->resize(size);
        parlour.open();
        QCOMPARE(parlour.widget()->height(), size.height());
        QCOMPARE(find<QTabBar>("Tabs")->currentIndex(), 3);
        VERIFY_SHOWS("Player Two");
    }

    void theTabThatVersionOneRememberedStillOpens() {
        TestWindow parlour(false);
        parlour.settings.setValue("window/tab", 6);
        parlour.open();
        VERIFY_SHOWS("No matches yet.");
    }

    void noTimerRunsWhileIdle() {
        const TestWindow parlour;
        auto* tabs = find<QTabBar>("Tabs");
        QCOMPARE(tabs->count(), std::ssize(allGames()) + 5);
        press("Start game");
        for (int index = 0; index < tabs->count(); ++index) {
            openTab(tabs->tabText(index));
            QTRY_COMPARE(busyObjects(parlour.widget()).join(' '), "");
        }
    }

    void whatAJobsCallbackThrowsIsAFailureAndIsLoggedWithoutNames() {
        Job job;
        QStringList reasons;
        connect(&job, &Job::failed, this, [&](const QString& reason) {
            reasons << reason;
            throw std::out_of_range("Ann"); // nor may the report of it end the program
        });
        QTest::ignoreMessage(QtWarningMsg, "…: It is damaged.");
        job.start(
            [](const Progress&) {},
            [] { throw Error(message("", "%1: %2").arg("Ann.parlour").arg(message("", "It is damaged."))); });
        QTRY_COMPARE(reasons, QStringList("Ann.parlour: It is damaged."));
        job.start([](const Progress&) {}, [] { throw std::logic_error("odd"); });
        QTRY_COMPARE(reasons.value(1), "Something unexpected went wrong: odd");
        QVERIFY(!job.isRunning());
    }

    void aFailedSaveLeavesTheOlderFile() {
        const Store store;
        const QString path = store.folder.filePath("old.txt");
        writeFile(path, "old");
        const auto failHalfway = [](const Sink& sink) {
            sink("new");
            throw Error(Message::verbatim("halfway"));
        };
        QCOMPARE(refusal([&] { saveFile(path, failHalfway); }), "halfway");
        QCOMPARE(readFile(path), "old");
        VERIFY_CONTAINS(refusal([&] { saveFile(asText(store.database.path()), [](const Sink&) {}); }),
                        "it would replace a database");
    }
};

QTEST_MAIN(Guarded<WindowTest>)

} // namespace window_suite

#include "window_test.moc"
