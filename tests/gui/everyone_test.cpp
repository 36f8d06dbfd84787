#include "core/games/rock_paper_scissors/hand.h"
#include "gui/charts/chart.h"
#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"
#include "tests/support/test_window.h"

#include <QAccessible>
#include <QApplication>
#include <QDir>

#include <cmath>

namespace everyone_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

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

} // namespace

class EveryoneTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsPlayedByKeysAlone() {
        const TestWindow parlour;
        for (int keys = 0; keys < 21; ++keys)
            key(keys % 2 == 0 ? Qt::Key_Return : Qt::Key_Space);
        VERIFY_SHOWS("Play Again?");
        key(Qt::Key_F2);
        VERIFY_SHOWS("Good luck Player One");
        key(Qt::Key_2, Qt::ControlModifier);
        for (int roll = 0; roll < 10; ++roll)
            key(Qt::Key_Space);
        key(Qt::Key_3, Qt::ControlModifier);
        key(Qt::Key_Return);
        key(Qt::Key_4, Qt::ControlModifier);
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
