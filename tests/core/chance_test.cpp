#include "core/chance/dice.h"
#include "core/chance/dice_expression.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QRegularExpression>
#include <QTest>

namespace chance_suite {

using namespace parlour;
using namespace parlour::test;

class ChanceTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingHasOneUsualText() {
        for (const QString spellings :
             {"d100 d% 1D100", "d6 1d6 d{6,5,4,3,2,1} 1d6kh1 d6+0 d6+0d8", "2d6 d6+d6", "4d6kh3 4d6dl",
              "d8+2d6-d4-1 -1+d6-d4+d8+d6", "dF d{-1,0,1}", "2d6kl1+2d6kl1 2d6dh+2d6kl", "0 0d6"}) {
            for (const QString& dice : spellings.split(' '))
                QCOMPARE(asText(parseNotation(dice.toStdString()).usualText()), spellings.section(' ', 0, 0));
        }
        QVERIFY(parseNotation("d{1,2,2}").terms[0].isLoaded() &&
                !parseNotation("d{1,1,5,5}").terms[0].isLoaded());
    }

    void aSeedGivesTheSameBitsEverywhere() {
        Random random(1);
        QCOMPARE(random.next(), 0x704560ced7cc0501U);
        QCOMPARE(random.next(), 0x4eef90036c89c53aU);
        QVERIFY(Random(1, 1).next() != Random(1).next());
        QVERIFY(Random::systemSeed() != Random::systemSeed());
    }

    void idsAreFreshUuids() {
        QVERIFY(QRegularExpression("^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$")
                    .match(asText(newId()))
                    .hasMatch());
        QVERIFY(newId() != newId());
    }

    void aDieShowsEachFaceEquallyOften() {
        Random random(2);
        Die die(20);
        std::map<int, int> counts;
        for (int roll = 0; roll < 200'000; ++roll) {
            die.roll(random);
            ++counts[die.getFaceValue()];
        }
        QCOMPARE(counts.size(), 20U);
        QCOMPARE(counts.begin()->first, 1);
        for (const auto& count : counts)
            QVERIFY(std::abs(count.second - 10'000) < 450);
        VERIFY_CONTAINS(refusal([] { const Die flat(0); }), "at least 1 side");
    }

    void notationMakesTheSimplestRollable() {
        QVERIFY(dynamic_cast<Die*>(makeRollable("D20").get()));
        QVERIFY(dynamic_cast<PairOfDice*>(makeRollable("2d6")->clone().get()));
        QVERIFY(dynamic_cast<MultipleDice*>(makeRollable(" 5d8 ").get()));
        QCOMPARE(makeRollable("4DF − d{1, -2}")->getNotation(), "4dF-d{1,-2}");
    }

    void aScoreIsTheSumOfTheFaces() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            const int count = random.below(30);
            const int sides = 1 + random.below(1000);
            MultipleDice dice(count, sides);
            dice.roll(random);
            DiceExpression same(parseNotation(dice.getNotation()));
            same.setFaces(dice.getFaces());
            QVERIFY(same.getScore() == dice.getScore());
        });
    }

    void totalsSpanTheRightRange() {
        const std::vector<std::tuple<const char*, int, int>> cases{
            {"1D20+4", 5, 24}, {"9d8 + 5000", 5009, 5072}, {"1d20−2", -1, 18}, {"1d6-6", -5, 0},
            {"0d6", 0, 0},     {"2d6dl2", 0, 0},           {"d%", 1, 100},     {"–4dF", -4, 4},
            {"3d6kh", 1, 6},   {"5-d{1, -2}", 4, 7}};
        for (const auto& [text, lowest, highest] : cases) {
            QCOMPARE(parseNotation(text).lowest(), lowest);
            QCOMPARE(parseNotation(text).highest(), highest);
        }
    }

    void droppingTakesOnlyAsManyAsAsked() {
        const std::vector<std::pair<const char*, int>> cases{
            {"6d6dl2", 10}, {"6d6dh2", 7}, {"6d6kl", 1}, {"6d6kh2", 6}};
        for (const auto& [text, total] : cases) {
            DiceExpression dice(parseNotation(text));
            dice.setFaces({1, 2, 2, 2, 2, 4});
            QCOMPARE(dice.getScore(), total);
        }
        VERIFY_CONTAINS(refusal([] {
                            DiceExpression(parseNotation("2d6")).setFaces({1, 7});
                        }),
                        "cannot show");
    }

    void aMistakeIsNamedAndPlaced_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        const auto add = [](const QString& text, const QString& reason) {
            QTest::newRow(qPrintable(text.left(20))) << text << reason;
        };
        add("2d0", "Character 3: A die needs at least 1 side.");
        add("2d6kh3", "Character 4: This keeps or drops more dice than the 2 rolled.");
        add("2d6 7", "Character 5: Only + or -");
        add("d{}", "Character 3: A face must come here");
        add("d{1", "Character 4: A comma or }");
        add("1−1−é", "Character 5: Dice such as 2d6");
        add("", "Character 1: Dice such as 2d6");
        add("2d", "Character 3: The number of sides");
        add("1d" + QString(32, '9'), "at most 1000 sides");
        add("9999999d999999999", "At most 1000 dice");
        add("600d6+401d6", "Character 7: At most 1000 dice");
        add("d6+1000001", "within ±1000000");
        add(QString("1+").repeated(100) + "1", "at most 200 characters");
    }

    void aMistakeIsNamedAndPlaced() {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(refusal([&] { parseNotation(text.toStdString()); }), reason);
    }
};

QTEST_APPLESS_MAIN(Guarded<ChanceTest>)

} // namespace chance_suite

#include "chance_test.moc"
