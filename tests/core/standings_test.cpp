#include "core/games/ladder.h"
#include "core/statistics/month_table.h"
#include "core/statistics/player_summary.h"
#include "tests/support/simulated_player.h"
#include "tests/support/store.h"

#include <QTest>

namespace standings_suite {

using namespace parlour;
using namespace parlour::test;

class StandingsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAWinWithoutHelpClimbsTheLadder() {
        Store store;
        const GameType& pig = gameType("pig");
        const Player ann = store.add("Ann");
        const Player bob = store.add("Bob");
        const auto beaten = [&](const Player& player) {
            return store.history.computersBeaten(player.getId(), "pig");
        };
        for (const Match& match :
             {store.play("pig", "30", {{ann, "1"}, {computerAt(Skill::Gentle, 1), "6 6 6 6 6"}}),
              store.play("pig", "30", {{ann, "6 6 6 6 6 helped"}, {computerAt(Skill::Gentle, 1), ""}}),
              store.play("pig", "30", {{ann, "6 6 6 6 6"}, {bob, ""}})})
            QVERIFY(!describeClimb(pig, match));
        QVERIFY(nextOnLadder(pig, beaten(ann)) == Skill::Gentle);

        const Match win =
            store.play("pig", "30", {{computerAt(Skill::Steady, 0), "1"}, {bob, "1"}, {ann, "6 6 6 6 6"}});
        QCOMPARE(describeClimb(pig, win)->render(), "You have beaten Steady without help!");
        QVERIFY(beaten(ann) == std::set{Skill::Steady} && beaten(ann) == computersBeatenIn(win));
        QVERIFY(beaten(bob).empty() && store.history.computersBeaten(ann.getId(), "five-dice").empty());
        QVERIFY(nextOnLadder(pig, beaten(ann)) == Skill::Perfect);

        const Match top = store.play("pig", "30", {{ann, "6 6 6 6 6"}, {computerAt(Skill::Perfect, 1), ""}});
        QCOMPARE(describeClimb(pig, top)->render(), "You have beaten Perfect, the top of the ladder!");
        QVERIFY(!nextOnLadder(pig, beaten(ann)));
    }

    void theMonthCountsRealGamesOfTheNamedPlayers() {
        Store store;
        const Player ann = store.add("Ann");
        const Player bob = store.add("Bob");
        const Player cy = store.add("Cy");
        store.play("card-drop", "3", {{ann, "yellow yellow yellow"}, {bob, "red red red"}});
        const std::int64_t first = store.clock + 1;
        store.play("card-drop", "3", {{ann, "yellow red red"}, {bob, "yellow yellow red"}});
        store.play("pig", "30", {{cy, "1"}, {bob, "6 6 6 6 6"}});
        store.play("pig", "30", {{ann, "1"}, {cy, "6 6 6 6 6"}});
        store.play("fruit-dice", "", {{ann, "6 6 6 6 6 6 6 6 6 6"}});
        store.play("rock-paper-scissors", "random", {{ann, "rock scissors"}});
        QStringList rows;
        for (const MonthTable::Row& row :
             MonthTable(store.history, {.players = {ann.getId(), bob.getId()}, .from = first}).rows)
            rows << QString("%1 won %2 of %3, luck %4, best %5 in %6 games")
                        .arg(row.playerId == ann.getId() ? "Ann" : "Bob")
                        .arg(row.won)
                        .arg(row.contested)
                        .arg(row.luck.value())
                        .arg(row.best.at(&gameType("card-drop")))
                        .arg(row.best.size());
        QCOMPARE(rows, QStringList({"Bob won 2 of 2, luck 1, best 2 in 1 games",
                                    "Ann won 0 of 2, luck -1, best 1 in 2 games"}));
        QVERIFY(MonthTable(store.history, {}).rows.empty());

        const PlayerSummary summary(store.history, ann.getId());
        QVERIFY(summary.form == std::vector({Outcome::Win, Outcome::Loss, Outcome::Loss}));
    }

    void theMonthSaysWhoChoosesBestAndWhoIsImproving() {
        Store store;
        const Player ann = store.add("Ann");
        const Player bob = store.add("Bob");
        const Player cy = store.add("Cy");
        const auto play = [&](const Player& player, SimulatedPlayer solver, int games,
                              bool isHelped = false) {
            while (games-- > 0) {
                Match match = solver.play(gameType("pig"), player);
                match.seats.front().helped = isHelped;
                static_cast<void>(store.matches.save(match, ++store.clock));
            }
        };
        play(ann, {20}, 5);
        play(ann, {0.5}, 5);
        play(bob, {0.5}, 2);
        play(cy, {0}, 6, true);
        using Choosing = MonthTable::Choosing;
        std::map<std::string, Choosing> said;
        for (const MonthTable::Row& row :
             MonthTable(store.history, {.players = {ann.getId(), bob.getId(), cy.getId()}}).rows)
            said[row.playerId] = row.choosing;
        QVERIFY(said.at(ann.getId()) == Choosing::Better);
        QVERIFY(said.at(bob.getId()) == Choosing::Best);
        QVERIFY(said.at(cy.getId()) == Choosing::Unknown);
        QVERIFY(MonthTable(store.history, {.players = {bob.getId()}}).rows.at(0).choosing ==
                Choosing::Unknown);
    }
};

QTEST_APPLESS_MAIN(Guarded<StandingsTest>)

} // namespace standings_suite

#include "standings_test.moc"
