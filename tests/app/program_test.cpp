#include "tests/support/program.h"
#include "tests/support/store.h"

#include <QTest>

namespace program_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Plays a game of Fruit Dice in each of two copies that run side by side.
std::array<Match, 2> playSideBySide(const QStringList& options) {
    const std::array<Store, 2> stores;
    Program first(options + QStringList{"--data-dir", stores[0].folder.path()});
    Program second(options + QStringList{"--data-dir", stores[1].folder.path()});
    for (Program* program : {&first, &second}) {
        for (const char* order : {"tab Fruit Dice", "press Add a seat", "press Roll all"})
            program->tell(order);
    }
    return {stores[0].finished().at(0), stores[1].finished().at(0)};
}

bool sameRolls(const std::array<Match, 2>& games) {
    return games[0].seats[0].moves == games[1].seats[0].moves &&
           games[0].seats[1].moves == games[1].seats[1].moves;
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledMatchResumes() {
        const QTemporaryDir folder;
        Program killed({"--data-dir", folder.path()});
        for (const char* order : {"press Play Card Drop", "press Start game", "press Drop all",
                                  "press Drop card", "press Drop card"})
            killed.tell(order);
        const QStringList rows = killed.look().split('\n').filter(QRegularExpression("^Player (One|Two): "));
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1].count(','), 2);
        killed.kill();

        Program resumed({"--data-dir", folder.path()});
        VERIFY_CONTAINS(resumed.look(), rows.join('\n') + '\n');
        resumed.tell("press Drop all");
        VERIFY_CONTAINS(resumed.look(), "The result of the game is:");
        QCOMPARE(run({"export", "history", "--data-dir", folder.path()}).output.count("card-drop"), 2);
    }

    void aSeedFixesTheRollsButNotTheIds() {
        const std::array<Match, 2> seeded = playSideBySide({"--seed", "42"});
        QVERIFY(sameRolls(seeded));
        QVERIFY(seeded[0].id != seeded[1].id);
        QVERIFY(!sameRolls(playSideBySide({})));
    }
};

QTEST_GUILESS_MAIN(Guarded<ProgramTest>)

} // namespace program_suite

#include "program_test.moc"
