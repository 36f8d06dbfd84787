#include "core/text/utc_time.h"
#include "gui/common/face.h"
#include "gui/common/face_art.h"
#include "tests/support/program.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>

namespace home_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

struct Home : TestWindow {
    explicit Home(const std::function<void(Home&)>& fill = {}) : TestWindow(false) {
        players.addStartersIfNew();
        clock = currentTime() - 60; // so the first match ends now
        if (fill)
            fill(*this);
        settings.setValue("window/tab", "home");
        open();
    }
};

void typeName(const QString& name) {
    fill("Who’s playing?", name);
    key(Qt::Key_Return);
}

/// Who sits at the table of that tab.
QString seatsAt(const QString& tab) {
    openTab(tab);
    QStringList names;
    for (const QWidget* each : showing()) {
        const auto* list = qobject_cast<const QComboBox*>(each);
        if (list && list->parentWidget()->inherits("parlour::PlayerPicker"))
            names << list->currentText();
    }
    return names.join(", ");
}

QString faces() {
    QStringList names;
    for (const QWidget* each : showing()) {
        if (each->inherits("parlour::FaceChip"))
            names << nameOf(each) + (static_cast<const QPushButton*>(each)->isChecked() ? "+" : "");
    }
    return names.join(", ");
}

QString saidOf(const QString& button) {
    return find<QPushButton>(button)->accessibleDescription();
}

} // namespace

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void aNewStoreOpensOnItAndAGameIsOnePressAway() {
        const QTemporaryDir folder;
        Program first({"--data-dir", folder.path()});
        VERIFY_CONTAINS(first.look(), "Who’s playing?");
        first.tell("press Play Five Dice");
        first.tell("press Roll");
        VERIFY_CONTAINS(first.look(), "Player One, two rolls left");
        first.kill();
        VERIFY_CONTAINS(Program({"--data-dir", folder.path()}).look(), "Player One, two rolls left");
    }

    void theBestGamesComeFirstAndTheKeysAreAsTheyWere() {
        const Home parlour;
        const QStringList lines = screenText().split('\n').filter(QRegularExpression("^Play "));
        QCOMPARE(lines.join(' ').remove("Play "),
                 "Five Dice Pig Rock Paper Scissors Fruit Dice Card Drop Dice Lab");
        const auto* tabs = find<QTabBar>("Tabs");
        const auto current = [tabs] { return tabs->tabText(tabs->currentIndex()); };
        for (const GameType* type : allGames()) {
            key(Qt::Key_Home, Qt::AltModifier);
            press("Play " + asText(type->title.render()));
            QCOMPARE(current(), asText(type->title.render()));
        }
        for (const auto& [digit, tab] : {std::pair(Qt::Key_1, "Card Drop"),
                                         {Qt::Key_7, "Lab"},
                                         {Qt::Key_0, "Catalogue"},
                                         {Qt::Key_H, "History"}}) {
            key(digit, Qt::ControlModifier);
            QCOMPARE(current(), tab);
        }
        openTab("Home");
        key(Qt::Key_F1);
        VERIFY_SHOWS("Type your name or tick your face");
        key(Qt::Key_Escape);
        press("Teaching a class?");
        QCOMPARE(current(), "Lessons");
    }

    void theTablesSeatThoseWhoArePlaying() {
        Home parlour;
        QCOMPARE(seatsAt("Card Drop"), "Player One, Player Two");
        openTab("Home");
        typeName(" mia ");
        QCOMPARE(seatsAt("Card Drop"), "Mia, Player One");
        QCOMPARE(seatsAt("Pig"), "Mia, Gentle (computer)");
        QCOMPARE(seatsAt("Five Dice"), "Mia");
        openTab("Home");
        typeName("Leo");
        typeName("MIA");
        QCOMPARE(faces(), "Mia+, Leo+");
        parlour.open();
        for (const char* tab : {"Card Drop", "Fruit Dice", "Pig", "Five Dice"})
            QCOMPARE(seatsAt(tab), "Mia, Leo");
        QCOMPARE(seatsAt("Dice"), "Mia");
        choose("Player", "Leo");
        parlour.open();
        openTab("Home");
        press("Play Dice");
        QCOMPARE(seatsAt("Dice"), "Leo");
        choose("Player", "Player Two");
        parlour.open();
        QCOMPARE(seatsAt("Dice"), "Player Two"); // a table's own choice holds
        openTab("Home");
        press("Play Dice"); // until Home is asked
        QCOMPARE(seatsAt("Dice"), "Mia");
        openTab("Home");
        press("Mia");
        press("Leo");
        QCOMPARE(faces(), "Mia, Leo");
        QCOMPARE(seatsAt("Pig"), "Player One, Gentle (computer)");
        QCOMPARE(parlour.players.all().size(), 4U);
    }

    void anOpenMatchIsContinuedAndKeepsItsSeats() {
        Home parlour([](Home& home) {
            home.play("pig", "30", {{home.add("Ann"), "1"}, {home.add("Bob"), "6 6 6 6 5"}});
        });
        QTRY_COMPARE(saidOf("Play Pig"), "Continue. Bob’s turn");
        typeName("Cy");
        press("Challenge Steady at Pig");
        press("Cancel");
        VERIFY_SHOWS("Bob’s turn");
        openTab("Home");
        press("Play Pig");
        press("Roll");
        VERIFY_SHOWS("Bob wins");
        openTab("Home");
        QTRY_VERIFY(saidOf("Play Pig").endsWith("Pick a robot to beat"));
        press("Play Pig");
        QCOMPARE(seatsAt("Pig"), "Cy, Gentle (computer)");
    }

    void beatingAComputerIsMarkedAndTheNextIsOffered() {
        Home parlour([](Home& home) {
            home.play("pig", "30",
                      {{home.players.all().front(), "6 6 6 6 5"}, {computerAt(Skill::Gentle, 1), ""}});
        });
        QTRY_COMPARE(saidOf("Challenge Gentle at Pig"), "Next to beat");
        press("Play Pig");
        press("Roll");
        VERIFY_SHOWS("You have beaten Gentle without help!");
        find<QPushButton>("Challenge Steady")->click();
        QCOMPARE(seatsAt("Pig"), "Player One, Steady (computer)");
        openTab("Home");
        QTRY_COMPARE(saidOf("Challenge Gentle at Pig"), "Beaten");
        QCOMPARE(saidOf("Challenge Steady at Pig"), "Next to beat");
        VERIFY_SHOWS("Player One has beaten 1 of 3");
        QCOMPARE(saidOf("Challenge Gentle at Five Dice"), "Next to beat");
        VERIFY_SHOWS("Player One: won 1 of 1, luck +1");
        typeName("Mia");
        typeName("Leo");
        choose("Whose puzzles", "Leo");
        QTRY_COMPARE(saidOf("Challenge Gentle at Pig"), "Next to beat");
        press("Challenge Perfect at Five Dice");
        QCOMPARE(seatsAt("Five Dice"), "Leo, Perfect (computer)");
    }

    void aSchoolShowsOnlyTheChosenFew() {
        Home parlour([](Home& home) {
            std::vector<Player> pupils;
            for (const char* first : {"Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Sam", "Sam"})
                pupils.push_back(home.add(first, "Lee"));
            home.play("fruit-dice", "",
                      {{pupils[0], "6 6 6 6 6 6 6 6 6 6"}, {pupils[1], "2 2 2 2 2 2 2 2 2 2"}});
        });
        QCOMPARE(faces(), "");
        VERIFY_SHOWS("Finish a game, and this shows");
        typeName("bo");
        VERIFY_SHOWS("Bo: won 0 of 1, luck –, choices –. Best Fruit Dice scores: Bo 50");
        typeName("sam lee");
        VERIFY_SHOWS("Several players have that name.");
        for (const char* name : {"Sam Lee (2)", "Al Lee", "Cy Lee", "Di Lee", "<b>R&D", "Zed"})
            typeName(name);
        VERIFY_SHOWS("No game has more than 6 seats.");
        QCOMPARE(parlour.players.all().size(), 12U);
        press("Cy");
        QCOMPARE(faces().toLower(), "bo+, sam+, al+, cy, di+, <b>r&d+");
        parlour.open();
        QCOMPARE(faces().toLower(), "bo+, sam+, al+, di+, <b>r&d+");
        VERIFY_SHOWS("Best Fruit Dice scores: Al 100, Bo 50");
    }

    void theNameOnAFaceIsEnoughAndNamesakesAreToldApart() {
        Home parlour([](Home& home) {
            home.add("Mia", "Smith");
            home.play("card-drop", "2",
                      {{home.add("Sam", "Lee"), "red red"}, {home.add("Sam", "Roe"), "red yellow"}});
        });
        typeName("mia");
        typeName("Sam");
        VERIFY_SHOWS("Several players have that name.");
        QCOMPARE(faces(), "Mia+, Sam Lee, Sam Roe");
        VERIFY_SHOWS("Sam Roe: won 1 of 1");
    }

    void tabReachesEveryControl() {
        const Home parlour([](Home& home) { home.add("Ann"); });
        const auto goRound = [](Qt::Key step) {
            QSet<QString> names;
            for (int presses = 0; presses < 40; ++presses) {
                key(step);
                names << nameOf(QApplication::focusWidget());
            }
            return names;
        };
        QVERIFY(goRound(Qt::Key_Tab)
                    .contains(QSet<QString>{"Ann", "Who’s playing?", "Faces…", "Challenge Perfect at Pig",
                                            "Play Lab", "Next puzzle", "Tabs"}));
        QCOMPARE(goRound(Qt::Key_Backtab), goRound(Qt::Key_Tab));
        press("Next puzzle");
        VERIFY_SHOWS("What would you do?");
        QCOMPARE(goRound(Qt::Key_Tab), QSet<QString>({"Roll", "Hold", "Leave the puzzles", "Tabs"}));
    }

    void aChosenFaceShowsInEveryMatch() {
        Home parlour;
        typeName("Mia");
        press("Play Fruit Dice");
        press("Roll");
        openTab("Home");
        press("Faces…");
        press("Teal");
        press("Rocket");
        press("OK");
        const Portrait chosen{6, 8};
        QVERIFY(parlour.players.all().back().getPortrait() == chosen);
        QCOMPARE(Face(parlour.matches.unfinished("fruit-dice")->seats[0]).colour(), faceColours()[5].colour);
        press("Play Fruit Dice");
        press("Roll all");
        QVERIFY(parlour.finished().at(0).seats[0].portrait == chosen);
        openTab("Players");
        press("Choose a face…");
        QVERIFY(find<QAbstractButton>("Rocket")->isChecked());
        press("Cat");
        press("Cancel");
        press("Generate tag");
        QVERIFY(parlour.players.all().back().getPortrait() == chosen);
    }

    void aFailedTickIsShownAndUndone() {
        Home parlour([](Home& home) { home.add("Ann"); });
        for (int round = 0; round < 5; ++round) {
            parlour.database.runScript("PRAGMA query_only = ON");
            press("Ann");
            QCOMPARE(faces(), "Ann");
            VERIFY_SHOWS("parlour.db");
            parlour.database.runScript("PRAGMA query_only = OFF");
            press("Ann");
            QCOMPARE(parlour.players.chosen().size(), 1U);
            press("Ann");
        }
    }
};

QTEST_MAIN(Guarded<HomeTest>)

} // namespace home_suite

#include "home_test.moc"
