#include "core/exchange/exports.h"
#include "core/exchange/odds_csv.h"
#include "core/games/rules.h"
#include "core/text/utc_time.h"
#include "tests/support/store.h"

#include <QTest>

namespace exports_suite {

using namespace parlour;
using namespace parlour::test;

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void noNameRunsAsAFormula() {
        std::string csv;
        exportPlayersCsv({{"=1+1", "+a"}, {"-b", "@c"}, {"'t Hooft", "'=d"}, {"a,\"b\"", "x;=1"}},
                         [&](std::string_view row) { csv += row; });
        QCOMPARE(
            csv,
            "first_name,last_name,gamer_tag\r\n'=1+1,'+a,\r\n'-b,'@c,\r\n't Hooft,''=d,\r\n\"a,\"\"b\"\"\",\"x;=1\",\r\n");
    }

    void oddsAreExactAndUnknownOnesAreLeftEmpty() {
        std::string csv;
        const Sink sink = [&](std::string_view row) { csv += row; };
        const auto odds = std::make_shared<Distribution>(exactOdds(parseNotation("d2")));
        RunningTally seen;
        seen.add(2);
        exportOddsCsv(*odds, sink);
        exportTallyCsv(seen.now(), sink);
        QCOMPARE(csv, "total,ways,out_of,probability\r\n1,1,2,0.5\r\n2,1,2,0.5\r\ntotal,count\r\n2,1\r\n");
        const Experiment drops = rulesOf(gameType("card-drop")).experiments("2").at(1);
        exportComparisonCsv(drops, {odds, seen}, sink);
        VERIFY_CONTAINS(csv, "\nYellow,0,1,0,1,2,0.5\r\nRed,1,1,1,1,2,0.5\r\n");
        exportComparisonCsv(drops, {nullptr, seen}, sink);
        QVERIFY(csv.ends_with("probability\r\nRed,1,1,1,,,\r\n"));
    }

    void timesAreUtc() {
        QCOMPARE(formatUtc(0), "1970-01-01T00:00:00Z");
        QCOMPARE(formatUtc(1'709'251'199), "2024-02-29T23:59:59Z");
    }

    void historyHasARowForEachSeatAndALineForEachMatch() {
        Store store;
        const Player bob = store.add("Bob", "Smith");
        const Player zoe = store.add("Zoë", "Núñez");
        const Match cards =
            store.play("card-drop", "3", {{bob, "yellow red yellow"}, {zoe, "red red yellow"}});
        const Match fudge = store.play("dice", "-2dF", {{bob, "-1 0"}});
        store.play("fruit-dice", "", {{zoe, "6 1 5 2 3 4 1 6 5 3"}});
        store.play("rock-paper-scissors", "random", {{bob, "rock scissors"}});

        QCOMPARE(
            store.csv({.to = fudge.finishedAt}),
            "match_id,finished_at,game,seat,player_id,first_name,last_name,outcome,score,setup,moves\r\n" +
                cards.id + ",2026-03-01T09:31:00Z,card-drop,1," + bob.getId() +
                ",Bob,Smith,win,2,3,yellow red yellow\r\n" + cards.id + ",2026-03-01T09:31:00Z,card-drop,2," +
                zoe.getId() + ",Zoë,Núñez,loss,1,3,red red yellow\r\n" + fudge.id +
                ",2026-03-01T09:32:00Z,dice,1," + bob.getId() + ",Bob,Smith,,1,'-2dF,'-1 0\r\n");
        std::string text;
        exportHistoryText(store.history, {}, {}, [&](std::string_view line) { text += line; });
        QCOMPARE(text, "=== GAME HISTORY ===\n"
                       "Card Drop: Bob Smith with 2 Yellows (Win); Zoë Núñez with 1 Yellow (Loss)\n"
                       "Dice: Bob Smith rolled -2dF: -1, 0. Total: 1\n"
                       "Fruit Dice: Zoë Núñez with -10 points\n"
                       "WIN: Player-rock computer-scissors\n");
    }
};

QTEST_APPLESS_MAIN(Guarded<ExportsTest>)

} // namespace exports_suite

#include "exports_test.moc"
