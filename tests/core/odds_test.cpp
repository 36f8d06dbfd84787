#include "core/chance/dice_expression.h"
#include "core/games/chances.h"
#include "core/games/move_codec.h"
#include "core/games/rules.h"
#include "core/odds/comparison.h"
#include "core/odds/wording.h"
#include "tests/support/any_dice.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

#include <cmath>

namespace odds_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Lays the dice in every way they can fall, and scores them as the table does.
std::map<std::int64_t, long> bruteForce(const Notation& notation) {
    std::vector<std::vector<int>> falls{{}};
    for (const DiceTerm& term : notation.terms) {
        for (int die = 0; die < term.count; ++die) {
            std::vector<std::vector<int>> longer;
            for (const std::vector<int>& fall : falls) {
                for (const int face : term.faces)
                    longer.emplace_back(fall).push_back(face);
            }
            falls = std::move(longer);
        }
    }
    std::map<std::int64_t, long> ways;
    DiceExpression dice(notation);
    for (const std::vector<int>& fall : falls) {
        dice.setFaces(fall);
        ++ways[dice.getScore()];
    }
    return ways;
}

std::string reduced(const mpz_class& ways, const mpz_class& outOf) {
    mpq_class fraction(ways, outOf);
    fraction.canonicalize();
    return fraction.get_str();
}

Match matchOf(const std::string& game, const std::string& setup, const std::vector<std::string>& moves) {
    Match match = gameType(game).newMatch(setup);
    for (const std::string& each : moves)
        match.seats.push_back({"", {}, MoveCodec(gameType(game)).readMoves(each)});
    rulesOf(gameType(game)).settle(match);
    return match;
}

Chances chancesOf(const Match& match) {
    return chancesFromHere(gameType(match.game), match);
}

std::string rarityOf(const Match& match) {
    const GameType& type = gameType(match.game);
    const Distribution first = exactOdds(parseNotation(rulesOf(type).experiments(match.setup).front().dice));
    return rarity(type, match, &first).render();
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void theEngineAgreesWithBruteForce() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            for (int round = 0; round < 8; ++round) {
                const Notation dice = parseNotation(anyDice(random));
                const Distribution odds = exactOdds(dice);
                std::map<std::int64_t, long> ways;
                for (std::size_t at = 0; at < odds.totals.size(); ++at)
                    ways[odds.totals[at]] = odds.ways[at].get_si();
                QVERIFY2(ways == bruteForce(dice), dice.text.c_str());
                QVERIFY(odds.waysBetween(dice.lowest(), dice.highest()).get_str() == odds.outOf.get_str());
            }
        });
    }

    void largeDiceAreExact() {
        const Distribution odds = exactOdds(parseNotation("600d6+400d6"));
        QVERIFY(odds.ways == exactOdds(parseNotation("1000d6")).ways);
        QCOMPARE(odds.ways[2], 500'500);
        QCOMPARE(odds.mean(), 3500.0);
        QCOMPARE(odds.standardDeviation(), std::sqrt(1000 * 35.0 / 12));
        QVERIFY(formatRatio(odds.ways[0], odds.outOf).starts_with("7.059104"));
        QVERIFY(formatRatio(odds.ways[0], odds.outOf).ends_with("e-779"));
    }

    void tooMuchWorkIsRefusedBeforeItStarts() {
        for (const char* dice : {"1000d1000", "1000d1000kh500", "1000d{0,1,1000000}"})
            VERIFY_CONTAINS(refusal([&] { exactOdds(parseNotation(dice)); }), "past the limit");
        QCOMPARE(exactOdds(parseNotation("1000d{-1000000,1000000}")).totals.size(), 1001U);
    }

    void cardDropTiesAsItShould() {
        const auto tie = [](const char* drops) { return chancesOf(matchOf("card-drop", drops, {"", ""})); };
        QCOMPARE(reduced(tie("2").ways[2], tie("2").outOf), "3/8");
        QCOMPARE(reduced(tie("3").ways[2], tie("3").outOf), "5/16");
        QCOMPARE(QString::number(ratio(tie("25").ways[2], tie("25").outOf), 'f', 6), "0.112275");
        const Chances later = chancesOf(matchOf("card-drop", "3", {"yellow yellow red", "yellow"}));
        QCOMPARE(reduced(later.ways[0], later.outOf) + ' ' + reduced(later.ways[2], later.outOf), "1/4 1/2");
    }

    void fruitDiceIsAFairGame() {
        const Chances alone = chancesOf(matchOf("fruit-dice", "", {""}));
        QCOMPARE(reduced(alone.ways[0], alone.outOf), "9848/19683");
        QCOMPARE(reduced(alone.ways[2], alone.outOf), "910/19683");
        QCOMPARE(exactOdds(parseNotation("10d{-15,5,-15,5,10,10}")).mean(), 0.0);
        const std::string nine = "2 2 2 2 2 2 2 2 2";
        const Chances last = chancesOf(matchOf("fruit-dice", "", {nine + " 2", nine + " 1", nine}));
        QCOMPARE(reduced(last.ways[0], last.outOf) + ' ' + last.ways[1].get_str() + ' ' +
                     reduced(last.ways[3], last.outOf),
                 "1/3 0 1/3");
    }

    void aResultIsToldHowRareItIs() {
        const std::string reds = QString("red ").repeated(25).toStdString();
        QCOMPARE(rarityOf(matchOf("card-drop", "25", {reds, reds})), "1 game in 9 is a tie.");
        QCOMPARE(rarityOf(matchOf("card-drop", "2", {"red red", "yellow yellow"})),
                 "1 game in 8 is won by exactly 2 Yellows.");
        QCOMPARE(rarityOf(matchOf("fruit-dice", "", {"1 1 1 1 1 1 1 1 1 1"})),
                 "1 game in 59049 ends on exactly -150 points.");
        QCOMPARE(rarityOf(matchOf("dice", "2d6", {"3 4"})), "1 roll in 6 gives a total of 7.");
        QCOMPARE(rarityOf(matchOf("rock-paper-scissors", "random", {"rock rock"})),
                 "By luck alone, 1 round in 3 ends this way.");
    }

    void experimentsCountOnlyWhatFits() {
        const std::vector<Experiment> experiments = rulesOf(gameType("dice")).experiments("1d6+d8");
        const Match other = matchOf("dice", "2d8+d6", {"7 8 3"});
        QVERIFY(experiments.at(0).observe(other.setup, other.seats[0]).empty());
        QCOMPARE(experiments.at(0).observe("d6+1d8", other.seats[0]), std::vector<std::int64_t>{18});
        QCOMPARE(experiments.at(2).observe(other.setup, other.seats[0]), std::vector<std::int64_t>({7, 8}));
    }

    void chancesAreNeverRoundedToCertainty() {
        QCOMPARE(percentText(11, 16).render() + percentText(1, 4).render(), "68.8%25%");
        QCOMPARE(percentText(1, mpz_class(1) << 2000).render() + percentText(99'999, 100'000).render(),
                 "<0.1%>99.9%");
        QCOMPARE(fractionText(6, 36).render() + fractionText(1, mpz_class(1) << 100).render(),
                 "6/36≈1/10^30");
    }

    void thousandsOfTotalsAreSummarised() {
        const Comparison comparison(std::make_shared<Distribution>(exactOdds(parseNotation("1000d6"))), {});
        const std::vector<Comparison::Row> rows = comparison.summary(50);
        QVERIFY(rows.size() <= 50 && rows.size() > 40);
        QVERIFY(comparison.chance({rows.front().totals.lowest, rows.back().totals.highest}) > 0.999);
        QCOMPARE(rows[20].chance, comparison.chance(rows[20].totals));
    }

    void typedTalliesAreReadOrExplained() {
        QCOMPARE(parseTallies("4, 0;7", {2, 3, 4}), parseTallies("4:7 2:4", {2, 3, 4}));
        VERIFY_CONTAINS(refusal([] { parseTallies("4 7", {2, 3, 4}); }), "Counts needed: 3");
        VERIFY_CONTAINS(refusal([] { parseTallies("4 -7", {2, 3}); }), "A count must be");
        VERIFY_CONTAINS(refusal([] { parseTallies("2:4 7", {2, 3}); }), "“7” is not");
    }
};

QTEST_APPLESS_MAIN(Guarded<OddsTest>)

} // namespace odds_suite

#include "odds_test.moc"
