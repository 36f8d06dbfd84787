#include "tests/support/test_window.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTextDocument>

namespace players_suite {

using namespace parlour;
using namespace parlour::test;

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerIsAddedTaggedFoundAndExported() {
        TestWindow parlour;
        openTab("Players");
        press("Add player");
        VERIFY_SHOWS("A name cannot be empty.");
        fill("Full name", "JOE BLOGGS");
        key(Qt::Key_Return);
        press("Generate tag");
        QVERIFY(asText(parlour.players.all().back().getGamerTag())
                    .contains(QRegularExpression("^sggolbeoj([1-9][0-9]?|100)$")));
        fill("Tag number", "101");
        press("Generate tag");
        VERIFY_SHOWS("from 1 to 100");
        fill("Tag number", "50");
        press("Generate tag");
        VERIFY_SHOWS("Joe Bloggs | sggolbeoj50\n");
        fill("Number in tag", "5");
        press("Find players");
        VERIFY_SHOWS("Nobody’s tag");
        fill("Gamer tag", "Bloggs50");
        press("Save changes");
        press("Find players");
        VERIFY_SHOWS("JOE, bloggs");
        QCOMPARE(parlour.players.all().back().getGamerTag(), "Bloggs50");
        menu("Export players…");
        QCOMPARE(parlour.savedAs("players.csv"),
                 "\xEF\xBB\xBF"
                 "first_name,last_name,gamer_tag\r\nPlayer One,,\r\nPlayer Two,,\r\nJoe,Bloggs,Bloggs50\r\n");
    }

    void aRenameShowsEverywhereAndADeletionEndsTheMatch() {
        const TestWindow parlour;
        press("Start game");
        openTab("Players");
        fill("First name", "McKay");
        key(Qt::Key_Return);
        openTab("Card Drop");
        VERIFY_SHOWS("McKay,");
        for (int left = 2; left > 0; --left) {
            openTab("Players");
            press("Delete player…");
            QCOMPARE(std::ssize(parlour.players.all()), left);
            press("Delete");
        }
        VERIFY_SHOWS("Nobody is here yet.");
        openTab("Card Drop");
        press("Start game");
        VERIFY_SHOWS("A seat is empty.");
    }

    void awkwardNamesStayText_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"<h1>Bob", "R&D", "Al%2", "=1+1", "x'); DROP TABLE--"})
            QTest::newRow(name) << name;
    }

    void awkwardNamesStayText() {
        QFETCH(QString, name);
        TestWindow parlour;
        press("New player");
        fill("Enter a player’s first name:", name);
        press("OK");
        press("Start game");
        VERIFY_SHOWS("Good luck " + name + ", you are");
        VERIFY_SHOWS(name + ",\nIt is time");
        press("Drop all");
        press("Drop all");
        for (const char* tab : {"Card Drop", "History", "Players"}) {
            openTab(tab);
            VERIFY_SHOWS(name);
            for (const QWidget* widget : showing()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                if (label && label->text().contains(name))
                    QVERIFY(label->textFormat() == Qt::PlainText && !label->buddy());
            }
        }
        menu("Export history as CSV…");
        VERIFY_CONTAINS(parlour.savedAs("h.csv"), name.startsWith('=') ? ",'" + name : name);
    }
};

QTEST_MAIN(Guarded<PlayersTest>)

} // namespace players_suite

#include "players_test.moc"
