#include "core/players/computer.h"
#include "core/statistics/series.h"
#include "gui/charts/chart.h"
#include "gui/common/face.h"
#include "gui/common/sounds.h"
#include "gui/controls/look.h"
#include "gui/felt/confetti.h"
#include "gui/odds/odds_panel.h"
#include "gui/table/game_tab.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QComboBox>
#include <QMetaEnum>
#include <QPushButton>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QToolTip>

namespace pleasure_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

template <class Widget>
Widget* firstShowing() {
    for (QWidget* each : showing()) {
        if (auto* found = qobject_cast<Widget*>(each))
            return found;
    }
    return nullptr;
}

void playCardDrop() {
    key(Qt::Key_F2);
    press("Drop all");
    press("Drop all");
}

} // namespace

class PleasureTest : public QObject {
    Q_OBJECT

private slots:
    void theOddsStartFoldedAndStayAsTheyAreLeft() {
        TestWindow parlour(false);
        parlour.settings.remove("view/details");
        parlour.open();
        VERIFY_SHOWS("The lines show what should happen.");
        QVERIFY(!screenText().contains("deviation") && !lookFor("Seen in", QComboBox::staticMetaObject));
        press("+10,000");
        VERIFY_SHOWS("Yellows in 10 drops · Simulation");
        press("More");
        parlour.open();
        openTab("Fruit Dice");
        VERIFY_SHOWS("standard deviation");
        find<QPushButton>("Fill the window")->toggle(); // as a screen reader does
        QTRY_VERIFY(firstShowing<OddsPanel>()->width() > parlour.widget()->width() * 0.9);
        press("Less");
        QTRY_VERIFY(firstShowing<OddsPanel>()->width() < parlour.widget()->width() * 0.4);
    }

    void pointingAtABarGivesItsFigures() {
        const TestWindow parlour;
        openTab("Dice");
        press("Roll 100");
        VERIFY_SHOWS("100 rolls: ");
        VERIFY_SHOWS("Fair dice are");
        QCOMPARE(parlour.finished().size(), 100U);
        auto* chart = firstShowing<Chart>();
        const QPointF point(chart->width() * 0.55, chart->height() / 2.0);
        QMouseEvent move(QEvent::MouseMove, point, chart->mapToGlobal(point), Qt::NoButton, {}, {});
        QApplication::sendEvent(chart, &move);
        VERIFY_CONTAINS(QToolTip::text(), "6/36");
        QToolTip::hideText();
    }

    void winsRecordsAndRunsAreCelebrated() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        parlour.play("card-drop", "2", {{ann, "yellow red"}, {parlour.add("Bob"), "red red"}});
        parlour.open();
        const QSignalSpy sounds(firstShowing<GameTab>(), &GameTab::sounded);
        playCardDrop();
        const Match first = parlour.finished().back();
        VERIFY_SHOWS(
            QString("A new record: %1 Yellows!").arg(std::max(first.seats[0].score, first.seats[1].score)));
        QVERIFY(firstShowing<Confetti>());
        QCOMPARE(sounds.back().at(0).value<Sounds::Sound>(), Sounds::Record);
        QTRY_VERIFY(!firstShowing<Confetti>());
        menu("Animation");
        for (int game = 0; game < 4; ++game)
            playCardDrop();
        QVERIFY(!firstShowing<Confetti>());
        const auto wins =
            parlour.finished({.players = {ann.getId()}, .outcome = Outcome::Win, .setup = "10"}).size();
        VERIFY_SHOWS(QString("Games won: Ann %1, Bob ").arg(wins));
    }

    void oneKeyMutesAndQuickMovesAreThrottled() {
        const TestWindow parlour;
        auto* sounds = parlour.widget()->findChild<Sounds*>();
        const QSignalSpy played(sounds, &Sounds::played);
        press("Start game");
        QCOMPARE(played.size(), 0);
        key(Qt::Key_F8);
        VERIFY_SHOWS("The sound is on.");
        press("Drop card");
        QCOMPARE(played.size(), 1);
        for (int burst = 0; burst < 100; ++burst)
            sounds->play(Sounds::Roll);
        QVERIFY(played.size() < 10);
        const auto all = QMetaEnum::fromType<Sounds::Sound>();
        for (int index = 0; index < all.keyCount(); ++index)
            QVERIFY(readFile(":/sounds/" + QString(all.key(index)).toLower() + ".wav").startsWith("RIFF"));
    }

    void aNewcomerIsSeatedAtTablesThatTheyHaveYetToVisit() {
        const TestWindow parlour;
        openTab("Fruit Dice");
        openTab("Dice");
        press("New player");
        fill("Enter a player’s first name:", "Mia");
        key(Qt::Key_Return);
        openTab("Pig");
        QCOMPARE(find<QComboBox>("Player 1")->currentText(), "Mia");
        VERIFY_SHOWS("Gentle");
        openTab("Fruit Dice");
        QCOMPARE(find<QComboBox>("Player 1")->currentText(), "Player One");
    }

    void escapeLeavesFullScreen() {
        const TestWindow parlour;
        key(Qt::Key_F11);
        QTRY_VERIFY(parlour.widget()->isFullScreen());
        key(Qt::Key_F1);
        key(Qt::Key_Escape);
        QVERIFY(parlour.widget()->isFullScreen());
        key(Qt::Key_Escape);
        QTRY_VERIFY(!parlour.widget()->isFullScreen());
    }

    void aPlayersPageShowsRecordsFormAndChoices() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann", "Bell");
        const Player bob = parlour.add("Bob");
        parlour.play("card-drop", "2", {{ann, "yellow yellow"}, {bob, "red red"}});
        for (const char* moves : {"2 hold 6 6 6 6 4", "3 hold 6 6 6 6 3", "2 hold 6 6 6 6 6"})
            parlour.play("pig", "30", {{ann, moves}, {bob, "1"}});
        for (int game = 0; game < 3; ++game)
            parlour.play("pig", "30", {{ann, "6 6 6 6 6"}, {bob, ""}});
        Random random(1);
        for (int game = 0; game < 5; ++game) { // too few of another game to hide the trend
            Match match = parlour.playAtRandom(gameType("five-dice"), {ann}, random);
            match.seats[0].helped = true;
            static_cast<void>(parlour.matches.save(match, parlour.clock));
        }
        parlour.open();
        openTab("Players");
        VERIFY_SHOWS("Pig: Won 6 of 6");
        VERIFY_SHOWS("Card Drop: Best 2, Won 1 of 1");
        VERIFY_SHOWS("Getting better. What a choice cost in Pig");
        QCOMPARE(Face(ann.getId(), ann.getName()).monogram(), "AB");
        QCOMPARE(Face(bob.getId(), {"E\u0301mile", ""}).monogram(), "E\u0301m");
    }

    void historyDrawsEveryGameAndSuitsItsColumns() {
        TestWindow parlour(false);
        const std::vector seated{parlour.add("Ann"), parlour.add("Bob")};
        Random random(1);
        for (const GameType* type : allGames())
            parlour.playAtRandom(*type, {seated.begin(), seated.begin() + static_cast<int>(type->minSeats)},
                                 random);
        parlour.open();
        openTab("History");
        QString pictures;
        for (const GameType* type : allGames()) {
            choose("Game", asText(type->title.render()));
            VERIFY_SHOWS("Move by move\n" + asText(type->title.render()) + '\n');
            pictures += screenText().contains("A picture of the moves") ? asText(type->id) + ' ' : "";
            QVERIFY(!parlour.widget()->grab().isNull());
        }
        for (const char* game : {"card-drop ", "fruit-dice dice ", "rock-paper-scissors ", "pig "})
            VERIFY_CONTAINS(pictures, game);
        QVERIFY(!pictures.contains("lab "));
        choose("Game", "Five Dice");
        VERIFY_SHOWS("Score card. Ann: Ones ");
        choose("Game", "Dice");
        VERIFY_SHOWS(
            QString(" | 2d6 | Ann | %1\n").arg(parlour.finished({.game = "dice"}).at(0).seats[0].score));
    }

    void oneGamesHistorySortsByTheSetupThatItShows() {
        TestWindow parlour(false);
        const Player ann = parlour.add("Ann");
        for (const auto& [dice, face] : {std::pair("d8", "1"), {"d4", "2"}, {"d6", "3"}})
            parlour.play("dice", dice, {{ann, face}});
        parlour.open();
        openTab("History");
        choose("Game", "Dice");
        VERIFY_SHOWS(" | d8 | Ann | 1");
        choose("Sort by", "Dice");
        QTRY_VERIFY(screenText().contains(QRegularExpression("d8 . Ann.*\n.*d6 . Ann.*\n.*d4 . Ann")));
    }

    void computersOfOneKindShareTheirRun() {
        Match match = storedGameType("five-dice").newMatch({});
        match.seat("ann", {"Ann", ""});
        for (const std::size_t seat : {1, 2})
            match.seat(computerId(Skill::Sharp, seat), computerName(Skill::Sharp));
        Series series;
        for (const std::size_t winner : {1, 0, 2}) {
            for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
                match.seats[seat].outcome = seat == winner ? Outcome::Win : Outcome::Loss;
            series.add(match);
        }
        QCOMPARE(series.score().value_or(Message()).render(),
                 "Games won: Ann 1, " + computerName(Skill::Sharp).display().render() + " 2.");
    }

    void fullScreenGrowsTextAndLeavingItPutsItBack() {
        const TestWindow parlour;
        openTab("Players");
        const auto height = [] { return find<QPushButton>("Add player")->fontMetrics().height(); };
        const int usual = height();
        setZoom(1.6);
        QVERIFY(height() > usual * 1.4);
        QVERIFY(zoomed({100, 100}).width() > 140);
        setZoom(1);
        QCOMPARE(height(), usual);
    }
};

QTEST_MAIN(Guarded<PleasureTest>)

} // namespace pleasure_suite

#include "pleasure_test.moc"
