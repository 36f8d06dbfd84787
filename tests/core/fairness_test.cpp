#include "core/odds/comparison.h"
#include "core/odds/simulation.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

namespace fairness_suite {

using namespace parlour;
using Verdict = Fairness::Verdict;

namespace {

Fairness test(const char* dice, const char* counts) {
    const Distribution exact = exactOdds(parseNotation(dice));
    return testFairness(exact, parseTallies(counts, exact.totals));
}

bool near(double found, double expected, double tolerance = 1e-7) {
    return std::abs(found / expected - 1) < tolerance;
}

} // namespace

class FairnessTest : public QObject {
    Q_OBJECT

private slots:
    // From SciPy 1.10: chisquare, binomtest and chi2.sf.
    void pValuesAgreeWithSciPy() {
        QVERIFY(near(test("d6", "5 8 9 8 10 20").pValue, 0.01990522033477438));
        QVERIFY(near(test("d6", "16 18 16 14 12 24").pValue, 0.4014115932460956));
        QVERIFY(near(test("d6", "166700 166200 167300 166100 166900 166800").pValue, 0.2985122363432184));
        QVERIFY(near(test("d6", "1000 1000 1000 1000 1000 1400").pValue, 2.736273158588309e-25));
        QVERIFY(near(test("d3", "30 20 10").pValue, 0.006737946999085468));
        QVERIFY(near(test("2d6", "8 15 12 25 22 35 20 18 10 9 6").pValue, 0.39694365602360415));
        QVERIFY(near(test("d2", "8 2").pValue, 0.109375));
        QVERIFY(near(test("d2", "5100 4900").pValue, 0.046585527704947234));
        QVERIFY(near(chiSquaredTail(5200, 4999), 0.023266893410971892));
    }

    // The sum of SciPy's multinomial.pmf over every tally that is at least as uneven.
    void aSmallSampleGetsItsTrueChance() {
        QVERIFY(near(test("d6", "0 1 1 2 2 6").pValue, 0.06039287154524353, 0.08));
    }

    void fairDiceAreSeldomAccused() {
        for (const auto& [text, trials] : {std::pair("d2", 12), std::pair("3d6", 400), std::pair("d6", 8)}) {
            const Distribution exact = exactOdds(parseNotation(text));
            const int classes = trials == 8 ? 100 : 400;
            int accused = 0;
            for (int seed = 0; seed < classes; ++seed)
                accused += testFairness(exact, simulate(parseNotation(text),
                                                        {trials, static_cast<std::uint64_t>(seed)}))
                               .pValue < 0.05;
            QVERIFY2(accused <= classes / 20.0 + 2 * std::sqrt(classes / 20.0), text);
        }
    }

    void theVerdictClaimsNoMoreThanItKnows() {
        QCOMPARE(test("d6", "").verdict, Verdict::TooFew);
        QCOMPARE(test("d6", "1 2 1 0 3 1").headline(Subject::Die).render(), "Too few to tell.");
        QCOMPARE(test("d6", "0 0 0 0 0 9").verdict, Verdict::Surprising);
        QCOMPARE(test("d6", "5 8 9 8 10 20").verdict, Verdict::Unusual);
        QCOMPARE(test("d6", "7:1").verdict, Verdict::Impossible);
        QCOMPARE(test("0d6", "40").verdict, Verdict::OnlyOneTotal);
        const Fairness fair = test("d6", "16 18 16 14 12 24");
        QCOMPARE(fair.headline(Subject::Die).render(), "This looks like a fair die.");
        QCOMPARE(fair.explanation(Subject::Die).render(),
                 "A fair die is at least this uneven in 40 of 100 tries.");
        QCOMPARE(test("d2", "90 10").explanation(Subject::Card).render(),
                 "A fair card is at least this uneven in fewer than 1 of 1000 tries.");
    }
};

QTEST_APPLESS_MAIN(parlour::test::Guarded<FairnessTest>)

} // namespace fairness_suite

#include "fairness_test.moc"
