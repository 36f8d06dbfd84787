#include "core/coach/match_coach.h"
#include "tests/support/five_dice_tables.h"
#include "tests/support/store.h"

#include <QRegularExpression>
#include <QTest>

#include <cmath>
#include <numeric>
#include <set>

namespace five_dice_reasons_suite {

using namespace parlour;
using namespace parlour::five_dice;
using namespace parlour::test;

namespace {

using Worth = std::function<double(DiceSet roll)>;

/// The mean @p worth of the last roll of a turn that goes for nothing else, by trying every keep of every
/// roll.
double allOut(DiceSet kept, int rolls, const Worth& worth) {
    std::map<int, double> ofRoll;
    for (const Chance& roll : rollsAfter(DiceSet()))
        ofRoll[roll.move] = worth(diceOf(roll.move));
    const auto mean = [&](DiceSet keep) {
        double sum = 0;
        for (const Chance& roll : rollsAfter(keep))
            sum += roll.weight * ofRoll[roll.move];
        return sum / waysToFall(diceCount - keep.size());
    };
    for (; rolls > 1; --rolls) {
        std::vector<double> ofKeep(keepCount);
        for (int keep = 0; keep < keepCount; ++keep)
            ofKeep[keep] = mean(DiceSet(keep));
        for (auto& [move, best] : ofRoll) {
            for (const DiceSet roll = diceOf(move); const DiceSet keep : roll.keeps())
                best = std::max(best, ofKeep[keep.number()]);
        }
    }
    return mean(kept);
}

Box boxCalled(const QString& name) {
    return *std::ranges::find(allBoxes, name.toStdString(), [](Box box) { return boxName(box).render(); });
}

/// Whether "56", "less than 1" or "more than 99" in 100 is true of @p chance.
bool says(const QString& words, double chance) {
    return words == "less than 1" ? chance > 0 && chance < 0.005
           : words == "more than 99"
               ? chance >= 0.995 && chance < 1
               : std::abs(words.toInt() - 100 * chance) <= 0.5 + 1e-9 && (words != "0" || chance == 0);
}

/// Reads the coach's words as a person would, and works out each figure again from the rules alone.
class Reader {
public:
    Reader(const FiveDicePosition& position, int action, double chance,
           std::vector<RankedAction> ranking = {})
        : m_position(position), m_action(action), m_chance(chance), m_ranking(std::move(ranking)) {}

    /// Which kind of sentence it is; −1 for one that is false or unknown.
    int kindOf(const QString& sentence) {
        for (int kind = 0; const auto& [pattern, isTrue] : checks()) {
            const QString anchored = QRegularExpression::anchoredPattern(
                QString(pattern)
                    .replace("N", "(-?\\d+)")
                    .replace("B", "([A-Z][a-z ]+?)")
                    .replace("H", "(less than 1|more than 99|\\d+) (?:time|game)s? in 100"));
            if (const QRegularExpressionMatch match = QRegularExpression(anchored).match(sentence);
                match.hasMatch())
                return isTrue(match.capturedTexts()) ? kind : -1;
            ++kind;
        }
        return -1;
    }

    using Words = const QStringList&;
    std::vector<std::pair<const char*, std::function<bool(Words)>>> checks() {
        return {
            {"You are going for N(?: or more)? in B",
             [this](Words said) {
                 m_goal = [=, this](DiceSet roll) {
                     return points(roll, boxCalled(said[2])) >= said[1].toInt();
                 };
                 return card().prospect.isOpen(boxCalled(said[2])) && goalChance() > 0;
             }},
            {"You are going for five alike again, and 100 more",
             [this](Words) {
                 m_goal = [](DiceSet roll) { return roll.faces().front() == roll.faces().back(); };
                 return card().prospect.hasFifty;
             }},
            {"To (win|tie), you need N in B",
             [this](Words said) {
                 m_goal = [=, this](DiceSet roll) { return lastMargin(roll) >= (said[1] == "win" ? 1 : 0); };
                 const Worth inBox = [=, this](DiceSet roll) {
                     return points(roll, boxCalled(said[3])) >= said[2].toInt();
                 };
                 return std::abs(allOut(kept(), m_position.rollsLeft(), inBox) - goalChance()) < 1e-9;
             }},
            {"You are going for the N points? that you need to (win|tie)",
             [this](Words said) {
                 m_goal = [=, this](DiceSet roll) { return lastMargin(roll) >= (said[2] == "win" ? 1 : 0); };
                 return card().total + said[1].toInt() == bestOfOthers() + (said[2] == "win" ? 1 : 0);
             }},
            {"Then (?:one die must show|two dice must make) N or more",
             [this](Words said) {
                 m_goal = [this](DiceSet roll) { return lastMargin(roll) > 0; };
                 return said[0].contains("two") == (kept().size() == 3) &&
                        std::ranges::all_of(rollsAfter(kept()), [&](const Chance& roll) {
                            const DiceSet fallen = diceOf(roll.move).without(kept());
                            const std::vector<int>& thrown = fallen.faces();
                            return (std::accumulate(thrown.begin(), thrown.end(), 0) >= said[1].toInt()) ==
                                   (m_goal(diceOf(roll.move)) > 0);
                        });
             }},
            {"That is N rolls? in N", [this](Words said) { return counts(said[1], said[2], m_goal); }},
            {"That is N rolls? in N, and N more would tie",
             [this](Words said) {
                 return counts(said[1], said[2], m_goal) &&
                        counts(said[3], said[2], [this](DiceSet roll) { return lastMargin(roll) == 0; });
             }},
            {"That works H",
             [this](Words said) { return m_position.rollsLeft() == 1 && says(said[1], goalChance()); }},
            {"With two rolls, that works H",
             [this](Words said) { return m_position.rollsLeft() == 2 && says(said[1], goalChance()); }},
            {"That makes your total N, and (wins|ties) the game",
             [this](Words said) {
                 const int margin = lastMargin(m_position.dice());
                 return filled().total == said[1].toInt() &&
                        (said[2] == "wins" ? margin > 0 && m_chance == 1 : margin == 0);
             }},
            {"Your top boxes then reach 63, which wins the bonus of 35",
             [this](Words) { return card().prospect.upper < 63 && filled().prospect.upper == 63; }},
            {"That is a good step towards the bonus: N of 63 so far",
             [this](Words said) {
                 return filled().prospect.upper == said[1].toInt() &&
                        said[1].toInt() + filled().prospect.upperToCome() >= 63;
             }},
            {"These dice fit no open box",
             [this](Words) {
                 return std::ranges::none_of(
                     allBoxes, [this](Box box) { return card().prospect.isOpen(box) && now(box) > 0; });
             }},
            {"A zero costs least in B: a whole turn of trying gets it H",
             [this](Words said) { return fills(said[1], 0) && says(said[2], turnScores(said[1])); }},
            {"A zero costs least in B: a whole turn of trying makes about N points?",
             [this](Words said) { return fills(said[1], 0) && turnMakes(said[1], said[2]); }},
            {"Take it while you have it: a whole turn of trying gets B H",
             [this](Words said) {
                 return now(boxCalled(said[1])) > 0 && moveOf(boxCalled(said[1])) == m_action &&
                        says(said[2], turnScores(said[1]));
             }},
            {"That is a good score for B: a whole turn of trying makes about N points?",
             [this](Words said) {
                 return moveOf(boxCalled(said[1])) == m_action && turnMakes(said[1], said[2]) &&
                        now(boxCalled(said[1])) > said[2].toInt();
             }},
            {"It is your last open box", [this](Words) { return card().prospect.openCount() == 1; }},
            {"It is not much, but the next best box would be N in B",
             [this](Words said) {
                 const auto isOtherBox = [this](const RankedAction& each) {
                     return boxOf(each.action) && each.action != m_action;
                 };
                 const double best = std::ranges::find_if(m_ranking, isOtherBox)->value;
                 const auto named =
                     std::ranges::find(m_ranking, moveOf(boxCalled(said[2])), &RankedAction::action);
                 return isOtherBox(*named) && best - named->value < 1e-3 &&
                        now(boxCalled(said[2])) == said[1].toInt();
             }},
            {"This choice is sure to win", [this](Words) { return m_chance == 1; }},
            {"Save B for later: a whole turn makes about N points there, and these dice only N",
             [this](Words said) {
                 return filled().prospect.isOpen(boxCalled(said[1])) && turnMakes(said[1], said[2]) &&
                        now(boxCalled(said[1])) == said[3].toInt() && said[3].toInt() < said[2].toInt();
             }},
            {"This choice wins H", [this](Words said) { return says(said[1], m_chance); }},
            {"Your chance of winning has gone, so this goes for points",
             [this](Words) { return m_chance == 0; }},
            {"Put N in B", [this](Words said) { return fills(said[2], said[1].toInt()); }},
            {"Keep the (two |three |four |)lit di(?:c?e)",
             [this](Words said) {
                 return QStringList{"", "two ", "three ", "four "}.at(kept().size() - 1) == said[1];
             }},
            {"Roll all five dice again", [this](Words) { return m_action == moveOf(DiceSet()); }}};
    }

private:
    [[nodiscard]] const Card& card() const { return m_position.moversCard(); }
    [[nodiscard]] DiceSet kept() const { return diceOf(m_action); }
    [[nodiscard]] int points(DiceSet roll, Box box) const { return card().prospect.pointsFor(roll, box); }
    [[nodiscard]] int now(Box box) const { return points(m_position.dice(), box); }
    [[nodiscard]] Card filled() const {
        return FiveDicePosition::of(*m_position.after(m_action)).card(m_position.seat());
    }
    [[nodiscard]] bool fills(const QString& box, int said) const {
        return moveOf(boxCalled(box)) == m_action && now(boxCalled(box)) == said;
    }
    [[nodiscard]] double goalChance() const { return allOut(kept(), m_position.rollsLeft(), m_goal); }

    [[nodiscard]] int bestOfOthers() const {
        int best = 0;
        for (std::size_t seat = 0; seat < m_position.seats(); ++seat)
            best = std::max(best, seat == m_position.seat() ? 0 : m_position.card(seat).total);
        return best;
    }
    [[nodiscard]] int lastMargin(DiceSet roll) const {
        Card full = card();
        full.fill(roll, Box(std::countr_zero(full.prospect.open)));
        return full.total - bestOfOthers();
    }
    [[nodiscard]] bool counts(const QString& ways, const QString& outOf, const Worth& event) const {
        return m_position.rollsLeft() == 1 && outOf.toInt() == waysToFall(diceCount - kept().size()) &&
               std::abs(allOut(kept(), 1, event) * outOf.toInt() - ways.toInt()) < 1e-9;
    }
    [[nodiscard]] double turnScores(const QString& name) const {
        return allOut(DiceSet(), 3,
                      [this, box = boxCalled(name)](DiceSet roll) { return points(roll, box) > 0; });
    }
    [[nodiscard]] bool turnMakes(const QString& name, const QString& about) const {
        const double mean =
            allOut(DiceSet(), 3, [this, box = boxCalled(name)](DiceSet roll) { return points(roll, box); });
        return std::abs(mean - about.toInt()) <= 0.5;
    }

    FiveDicePosition m_position;
    int m_action;
    double m_chance;
    std::vector<RankedAction> m_ranking;
    Worth m_goal;
};

std::string wordsFor(const FiveDicePosition& position) {
    MatchCoach coach(sharedFiveDiceCoach());
    coach.learn(position);
    const Coach::Explanation words = coach.explain(position, coach.advise(position));
    return words.advice.render() + ' ' + words.reason.render();
}

} // namespace

class FiveDiceReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureInEveryReasonIsTrue() {
        Random random(1);
        std::set<int> kinds;
        for (int tried = 0; tried < 100; ++tried) {
            const int open = tried % 2 == 0 ? 1 + random.below(boxCount) : 1;
            const FiveDicePosition table =
                tried < 8
                    ? FiveDicePosition::atTable({cardWith(218 + tried, 62, {}), cardWith(200, 57, {AnyDice})})
                    : randomTable(open > 2 ? 1 : 2 + random.below(2), open, random);
            MatchCoach coach(sharedFiveDiceCoach());
            coach.learn(table);
            for (int rolled = 0; rolled < 8; ++rolled) {
                const FiveDicePosition position = withRandomRoll(table, random);
                const Advice advice = coach.advise(position);
                const int best = advice.ranking.front().action;
                const Coach::Explanation words = coach.explain(position, advice);
                const QString text =
                    QString::fromStdString(words.advice.render() + ' ' + words.reason.render() + ' ');
                Reader reader(position, best,
                              coach.ending(table) ? coach.chances(*position.after(best))[table.seat()] : -1,
                              advice.ranking);
                for (const QString& sentence : text.split(". ", Qt::SkipEmptyParts))
                    QVERIFY2(
                        *kinds.insert(reader.kindOf(sentence)).first >= 0,
                        qPrintable(sentence + " | " + fiveDiceCoach().situation(position).render().c_str()));
            }
        }
        QCOMPARE(kinds.size(), Reader(FiveDicePosition(), 0, 0).checks().size());
    }

    void aFalseFigureWouldBeNoticed() {
        Reader reader(FiveDicePosition({}, DiceSet::of({2, 3, 4, 5, 5}), 1),
                      moveOf(DiceSet::of({2, 3, 4, 5})), 0.5);
        QVERIFY(reader.kindOf("You are going for 40 in Long run") >= 0 &&
                reader.kindOf("That is 2 rolls in 6") >= 0);
        for (const char* sentence : {"That is 1 roll in 6", "That works 34 times in 100",
                                     "This choice wins 51 games in 100", "Keep the lit die"})
            QCOMPARE(reader.kindOf(sentence), -1);
    }

    void theReasonsReadAsAChildWouldSayThem() {
        const auto last = FiveDicePosition::atTable({cardWith(224, 62, {}), cardWith(200, 57, {AnyDice})});
        QCOMPARE(
            wordsFor(last.withRoll(DiceSet::of({2, 3, 4, 5, 6}), 1)),
            "Keep the three lit dice. Then two dice must make 10 or more. That is 6 rolls in 36, and 4 more would tie.");
        QCOMPARE(
            wordsFor({Prospect::checked({Ones, LongRun}, 63, false), DiceSet::of({2, 3, 4, 5, 5}), 2}),
            "Keep the four lit dice. You are going for 40 in Long run. With two rolls, that works 56 times in 100.");
        const FiveDicePosition poor(Prospect::checked({FiveAlike, AnyDice}, 63, false),
                                    DiceSet::of({1, 1, 2, 2, 4}), 0);
        QCOMPARE(
            wordsFor(poor),
            "Put 0 in Five alike. A zero costs least in Five alike: a whole turn of trying gets it 5 times in 100. Save Chance for later: a whole turn makes about 23 points there, and these dice only 10.");
        QCOMPARE(fiveDiceCoach().nameIn(poor, moveOf(FiveAlike)).render(), "0 in Five alike");
    }

    void aGoalIsOneThatTheKeptDiceHelpWith() {
        VERIFY_CONTAINS(
            wordsFor({Prospect::checked({Fours, FullHouse}, 45, false), DiceSet::of({1, 2, 3, 4, 6}), 2}),
            "Keep the lit die. You are going for 12 or more in Fours.");
    }

    void aChanceIsNeverRoundedToNeverOrAlways() {
        QCOMPARE(gamesInHundred(0).render(), "0 games in 100");
        QCOMPARE(gamesInHundred(0.004).render(), "less than 1 game in 100");
        QCOMPARE(gamesInHundred(0.012).render(), "1 game in 100");
        QCOMPARE(timesInHundred(0.996).render(), "more than 99 times in 100");
        QCOMPARE(timesInHundred(1).render(), "100 times in 100");
    }
};

QTEST_GUILESS_MAIN(Guarded<FiveDiceReasonsTest>)

} // namespace five_dice_reasons_suite

#include "five_dice_reasons_test.moc"
