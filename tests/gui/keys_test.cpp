#include "gui/controls/key_guard.h"
#include "gui/table/game_tab.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QWindow>

namespace keys_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Presses a key, lets it repeat sixty times as X11 would, and lets go. Qt notices most of the repeats.
void hold(Qt::Key key) {
    static ulong time = 0;
    time += 1000;
    for (int event = 0; event <= 60; ++event) {
        QWindow* window = QApplication::focusWindow();
        if (const bool repeats = event % 7 != 0;
            !qt_sendShortcutOverrideEvent(window, time, key, {}, {}, repeats, 1)) {
            QKeyEvent press(QEvent::KeyPress, key, {}, {}, repeats);
            press.setTimestamp(time);
            QApplication::sendEvent(window, &press);
        }
        QKeyEvent release(QEvent::KeyRelease, key, {}, {}, event < 60 && (event + 1) % 7 != 0);
        release.setTimestamp(time += 40);
        QApplication::sendEvent(window, &release);
    }
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void aHeldKeyIsOneMove() {
        const TestWindow parlour;
        std::size_t moves = 0;
        for (const Qt::Key held : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Space, Qt::Key_Enter}) {
            hold(held);
            QCOMPARE(parlour.matches.unfinished("card-drop")->moveCount(), moves++);
        }
        openTab("Rock Paper Scissors");
        hold(Qt::Key_R);
        QCOMPARE(parlour.finished().size(), 1U);
        openTab("Dice");
        find<QLineEdit>("Dice")->setFocus();
        hold(Qt::Key_Return);
        QCOMPARE(parlour.finished().size(), 2U);
    }

    void quickTapsStopAtTheResult_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("Card Drop") << "Card Drop";
        QTest::newRow("Fruit Dice") << "Fruit Dice";
    }

    void quickTapsStopAtTheResult() {
        QFETCH(QString, game);
        const TestWindow parlour;
        openTab(game);
        for (int tap = 0; tap < 40; ++tap)
            key(Qt::Key_Space);
        const GameTab* table = parlour.widget()->findChildren<GameTab*>().back();
        QVERIFY(table->stage() == GameTab::Stage::Finished);
        QCOMPARE(parlour.finished().size(), 1U);
        QTRY_VERIFY(!table->findChild<KeyGuard*>()->isWaiting());
        key(Qt::Key_Space);
        QVERIFY(table->stage() != GameTab::Stage::Finished);
    }

    void spacePlaysAfterAddingAPlayerOrASeat() {
        const TestWindow parlour;
        openTab("Fruit Dice");
        find<QAbstractButton>("New player")->setFocus();
        key(Qt::Key_Space);
        fill("Enter a player’s first name:", "Ann");
        key(Qt::Key_Return);
        press("Add a seat");
        key(Qt::Key_Space);
        const std::optional<Match> match = parlour.matches.unfinished("fruit-dice");
        QVERIFY(match && match->seats.size() == 2 && match->seats[0].name == Name("Ann", ""));
    }

    void presetsWorkForAScreenReader() {
        const TestWindow parlour;
        openTab("Dice");
        for (const char* dice : {"d20", "d20", "d4"}) {
            auto* preset = find<QAbstractButton>(dice);
            QAccessibleActionInterface* actions =
                QAccessible::queryAccessibleInterface(preset)->actionInterface();
            actions->doAction(actions->actionNames().front());
            QTRY_COMPARE(find<QLineEdit>("Dice")->text(), dice);
            QVERIFY(preset->isChecked());
        }
    }
};

QTEST_MAIN(Guarded<KeysTest>)

} // namespace keys_suite

#include "keys_test.moc"
