// Pig's rules and tab as version 1.1 had them, in released_pig/. They stand for other people's games with a
// coach, so they are never brought up to date.
#include "core/exchange/history_import.h"
#include "core/lessons/lesson.h"
#include "gui/game_list.h"
#include "tests/gui/released_pig/pig_tab.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>

namespace parlour {

// These take the place of the two lists.
const std::vector<const GameType*>& allGames() {
    static const std::vector<const GameType*> games{&released::pigType()};
    return games;
}

GameTab* makeGameTab(const std::string& /*gameId*/, Dealer& dealer, Roster& roster, QSettings& settings) {
    GameTab* tab = new released::PigTab(dealer, roster, settings);
    tab->reload();
    return tab;
}

} // namespace parlour

using namespace parlour;
using namespace parlour::test;

class ReleasedPigTest : public QObject {
    Q_OBJECT

private slots:
    void itsComputerMovesAndItsCoachAdvises() {
        TestWindow parlour;
        VERIFY_SHOWS("Chance of winning from here: Player One 53.1%, Gentle 46.9%");
        press("Roll");
        press("Hint");
        VERIFY_SHOWS(" in 100. Hold: ");
        press("Hold");
        QTRY_VERIFY(!parlour.matches.unfinished("pig")->seats[1].moves.empty());
        QVERIFY(parlour.matches.unfinished("pig")->seats[0].helped);
        openTab("When to hold");
        VERIFY_SHOWS("The dot: with ");
    }

    void itResumesEndsIsReviewedAndTravels() {
        TestWindow parlour(false);
        parlour.play("pig", "30", {{parlour.add("Ann"), "6 6 6 6 5"}, {parlour.add("Bob"), ""}});
        parlour.open();
        press("Roll");
        VERIFY_SHOWS("Ann wins, ");
        openTab("History");
        VERIFY_SHOWS("1 match");
        press("Review…");
        VERIFY_SHOWS("Ann had the better dice");

        Store other;
        writeFile(other.folder.filePath("h.csv"), QByteArray::fromStdString(parlour.csv()));
        importHistories(other.database, {other.folder.filePath("h.csv").toStdString()});
        QCOMPARE(other.csv(), parlour.csv());
    }

    void aLessonLeavesItsChoicesToThePupil() {
        Lesson lesson;
        lesson.game = "pig";
        lesson.definition = "30";
        QVERIFY(!lesson.autoplay());
    }
};

QTEST_MAIN(Guarded<ReleasedPigTest>)
#include "released_pig_test.moc"
