#include "core/games/dice/dice_game.h"
#include "core/games/play.h"
#include "core/games/rules.h"
#include "core/odds/fairness.h"
#include "core/odds/formula_odds.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

#include <map>

namespace formula_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

using Chances = std::map<std::int64_t, mpq_class>;

mpq_class fraction(const mpz_class& ways, const mpz_class& outOf) {
    return mpq_class(ways) / outOf;
}

Chances chancesOf(const std::string& dice) {
    const Distribution odds = exactOdds(parseFormula(dice));
    Chances chances;
    for (std::size_t at = 0; at < odds.totals.size(); ++at)
        chances[odds.totals[at]] = fraction(odds.ways[at], odds.outOf);
    return chances;
}

/// Goes through every way of throwing. A face that is rerolled for good is left out, since it changes no
/// chance.
void throwAll(const Formula& dice, const Throws& sofar, std::vector<int>& thrown, const mpq_class& chance,
              Chances& all) {
    const Pool* pool = sofar.pool();
    if (!pool) {
        DiceExpression lying(dice);
        lying.setFaces(thrown);
        all[lying.getScore()] += chance;
        return;
    }
    std::vector<int> faces = pool->dice.faces;
    std::erase_if(
        faces, [&](int face) { return pool->again == Pool::Again::Reroll && pool->rerolled.passes(face); });
    for (const int face : faces) {
        Throws next = sofar;
        next.add(face);
        thrown.push_back(face);
        throwAll(dice, next, thrown, chance / static_cast<long>(faces.size()), all);
        thrown.pop_back();
    }
}

/// Every feature of the grammar, with at most @p dice small dice.
std::string anyFormula(Random& random, int dice) {
    const auto oneOf = [&](std::initializer_list<const char*> words) -> std::string {
        return words.begin()[random.below(static_cast<int>(words.size()))];
    };
    if (dice == 0)
        return oneOf({"0", "2", "7", "0d6", "0d3!"});
    if (random.below(2) == 0) {
        std::string pool = std::to_string(dice) + oneOf({"d2", "W3", "dF", "d{-2,0,3,0}"});
        const std::string again = oneOf({"", "", dice < 3 ? "!" : "", "r1", "ro<2", "r>1"});
        const std::string keep = oneOf({"", "k", "kl", "d", "dh1", "k0"});
        return pool + again + keep +
               (again == "!" && keep.empty() ? "" : oneOf({"", "", "=2", " >= 1", "<3"}));
    }
    const int some = random.below(dice + 1);
    const std::string left = anyFormula(random, some);
    const std::string right = anyFormula(random, dice - some);
    const std::array forms{left + "+(" + right + ')',          "(-(" + left + ") - -(" + right + "))",
                           '(' + left + ")x(" + right + ')',   "abs(" + left + "-(" + right + "))/2",
                           "min(" + left + ", " + right + ')', "(max(" + left + ",1," + right + ")-9)/4"};
    return forms.at(random.below(forms.size()));
}

std::int64_t totalOf(const char* dice, const std::vector<int>& faces) {
    DiceExpression lying(parseFormula(dice));
    lying.setFaces(faces);
    return lying.getScore();
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void otherRollersSpellingsMeanTheSame() {
        for (const auto& [written, usual] : {std::pair("2W6", "2d6"),
                                             {"4d6k3", "4d6kh3"},
                                             {"4d6d1", "4d6kh3"},
                                             {"4d6d", "4d6kh3"},
                                             {"1d20+-5", "d20-5"},
                                             {"d6--1", "d6+1"},
                                             {"-(d4-(d6))", "d6-d4"},
                                             {"1D10 x 10", "d10*10"},
                                             {"3d6×5", "3d6*5"},
                                             {"( 2d6+6 )*5", "(2d6+6)*5"},
                                             {"MAX (d6, d%, 3)", "max(max(d6,d100),3)"},
                                             {"d6r=1 >= 3", "d6r1>=3"}})
            QCOMPARE(parseFormula(written).usualText(), usual);
        QVERIFY(parseNotation("2W6") == parseNotation("2d6"));
        QCOMPARE(parseFormula("max(1W6 X 2,dF)").text, "max(1d6*2,dF)");
        VERIFY_CONTAINS(refusal([] { parseNotation("d6*2"); }), "Only plain dice");
    }

    void theOddsAreThoseThatOtherRollersGive() {
        for (const auto& [dice, total, ways, outOf] : {std::tuple("3d6*5", 50, 27, 216),
                                                       {"(2d6+6)*5", 65, 6, 36},
                                                       {"d6*d6", 12, 4, 36},
                                                       {"abs(d6-d6)", 1, 10, 36},
                                                       {"2d6ro1", 2, 1, 1296},
                                                       {"4d6=6", 0, 625, 1296},
                                                       {"d6r<3", 6, 1, 4},
                                                       {"(d6-4)/2", -2, 1, 6}}) {
            const Distribution odds = exactOdds(parseFormula(dice));
            QVERIFY2(odds.waysBetween(total, total) == ways && odds.outOf == outOf, dice);
        }
        QCOMPARE(exactOdds(parseFormula("1d10x10")).totals,
                 (std::vector<std::int64_t>{10, 20, 30, 40, 50, 60, 70, 80, 90, 100}));
        QCOMPARE(exactOdds(parseFormula("5d10>=7")).mean(), 2.0);
        const Chances exploding = chancesOf("d6!");
        QVERIFY(!exploding.contains(6) && exploding.at(7) == fraction(1, 36) &&
                exploding.rbegin()->first == 66);
        QCOMPARE(exactOdds(parseFormula("d{0,1000000}*1000000*1000")).standardDeviation(), 5e14);
    }

    void throwsAreScoredInOrder() {
        QCOMPARE(totalOf("2d6!+1", {6, 6, 2, 3}), 18);
        QCOMPARE(totalOf("2d6!kl", {6, 1, 5}), 5);
        QCOMPARE(totalOf("3d6!k2>6", {6, 1, 5, 6, 4}), 2);
        QCOMPARE(totalOf("d6r<3*10", {1, 2, 4}), 40);
        QCOMPARE(totalOf("2d6ro1", {1, 1, 5}), 6);
        for (const std::vector<int>& faces : {std::vector{6}, {5, 5}, {6, 7}})
            VERIFY_CONTAINS(refusal([&] { totalOf("d6!", faces); }), "cannot show");
        VERIFY_CONTAINS(refusal([] {
                            Random random(1);
                            makeRollable("1000d100r<100")->roll(random);
                        }),
                        "more than 6000 throws");
    }

    void aMistakeIsNamedAndPlaced() {
        for (const auto& [dice, problem] :
             {std::pair<std::string, const char*>("d6r<7", "Character 3: This rolls every face again"),
              {"d6/0", "Character 4: Dice can only be divided"},
              {"d6/d6", "Character 4: Dice can only be divided"},
              {"d6!>4", "Character 4: A test cannot follow !"},
              {"(d6", "Character 4: A ) must"},
              {"d6)", "Character 3: Only"},
              {"(d6,2)", "Character 4: A ) must"},
              {"abs d6", "Character 5: A ( must"},
              {"d6r", "Character 4: A number must"},
              {"4d6>", "Character 5: A number must"},
              {"d6*-1", "Character 4: Dice such as"},
              {"--d6", "Character 2: Dice such as"},
              {"d1000*1000000*1000000*2", "Character 23: Every value"},
              {std::string(21, '(') + "1", "Character 21: Brackets can be at most 20"}})
            VERIFY_CONTAINS(refusal([text = dice] { parseFormula(text); }), problem);
    }

    void pastALimitNothingStarts() {
        VERIFY_CONTAINS(refusal([] { exactOdds(parseFormula("100d100*100d100")); }), "past the limit");
        VERIFY_CONTAINS(refusal([] { exactOdds(parseFormula("1000d1000!kh500")); }), "past the limit");
        VERIFY_CONTAINS(refusal([] { simulate(parseFormula("d1000*d1000*d1000"), {1}); }), "span more than");
        QCOMPARE(simulate(parseFormula("1000d1000r<1000/1000"), {3}).count({1000, 1000}), 3);
    }

    void theOddsAgreeWithBruteForce() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Formula dice = parseFormula(anyFormula(random, 1 + random.below(3)));
            std::vector<int> thrown;
            Chances expected;
            throwAll(dice, Throws(dice), thrown, 1, expected);
            QVERIFY2(chancesOf(dice.text) == expected && chancesOf(dice.usualText()) == expected,
                     dice.text.c_str());
            QVERIFY(dice.bounds().lowest <= static_cast<double>(expected.begin()->first) &&
                    dice.bounds().highest >= static_cast<double>(expected.rbegin()->first));
        });
    }

    void simulationsAndRollsFitTheOdds() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const Formula dice = parseFormula(anyFormula(random, 1 + random.below(4)));
            const Distribution odds = exactOdds(dice);
            QVERIFY(testFairness(odds, simulate(dice, {3000, seed, 1})).pValue > 1e-6);
            Match match = diceType().newMatch(dice.text);
            match.seat("1", {"Ann", ""});
            Play play(diceType(), match);
            play.act(leaveToChance, random);
            rulesOf(diceType()).settle(match = play.match());
            QVERIFY(diceType().isFinished(match) &&
                    odds.waysBetween(match.seats[0].score, match.seats[0].score) > 0);
        });
    }

    void everyThrowIsStoredAndTold() {
        Store store;
        const Match match = store.play("dice", "2d6ro1+d4!", {{store.add("Ann"), "1 1 5 4 2"}});
        VERIFY_CONTAINS(store.csv(), ",12,2d6ro1+d4!,1 1 5 4 2\r\n");
        QCOMPARE(rulesOf(diceType()).describe(match).front().render(),
                 "Ann rolled 2d6ro1+d4!: 1 (rolled again), 1, 5, 4, 2");
        QCOMPARE(rulesOf(diceType()).experiments(match.setup).back().observe(match.setup, match.seats[0]),
                 (std::vector<std::int64_t>{4, 2}));
    }
};

QTEST_APPLESS_MAIN(Guarded<FormulaTest>)

} // namespace formula_suite

#include "formula_test.moc"
