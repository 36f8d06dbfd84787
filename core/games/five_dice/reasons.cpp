#include "core/games/five_dice/reasons.h"

#include "core/coach/advice.h"
#include "core/games/five_dice/need.h"

#include <cmath>
#include <numeric>

namespace parlour::five_dice {
namespace {

using Sentences = std::vector<Message>;
using Goal = std::function<bool(const Step&)>;

/// The facts about a keep: what it goes for, and how often that works if nothing else is gone for.
class KeepFacts {
public:
    KeepFacts(const FiveDicePosition& position, DiceSet kept)
        : m_card(position.moversCard().prospect), m_kept(kept), m_rollsLeft(position.rollsLeft()) {}

    /// Nothing if the dice no longer decide whether the @p need is met.
    [[nodiscard]] Sentences forLastWord(int need) const {
        const double win = chanceOfGain(need);
        const double level = chanceOfGain(need - 1);
        const double chance = win > 0 ? win : level;
        if (chance == 0 || chance > 1 - 1e-12)
            return {};
        const int target = win > 0 ? need : need - 1;
        const int ties = isCountable() && win > 0 ? waysOf(level - win) : 0;
        return {whatToRoll(target, win > 0),
                ties == 0 ? howOften(chance)
                          : message("FiveDice", "That is %n roll(s) in %1, and %2 more would tie.", nullptr,
                                    waysOf(chance))
                                .arg(waysToFall(thrown()))
                                .arg(ties)};
    }

    /// The goal is the likeliest way for the turn to turn out better than its average: a box that the kept
    /// dice help with, or the extra bonus.
    [[nodiscard]] Sentences forPlan(const TurnPlan& plan) const {
        const std::vector<double> outcomes = plan.outcomes(m_kept, m_rollsLeft);
        const double average = plan.value(m_kept, m_rollsLeft);
        const auto isExtra = [this](const Step& step) { return m_card.extraFor(step.roll) > 0; };
        struct Target {
            double likelihood = 0;
            int least = std::numeric_limits<int>::max();
            int most = 0;
        };
        std::array<Target, boxCount> targets{};
        double ofExtra = 0;
        for (std::size_t number = 0; number < outcomes.size(); ++number) {
            const Step& step = plan.steps()[number];
            Target& target = targets[step.box];
            target.most = std::max(target.most, step.points);
            if (outcomes[number] == 0 || plan.worths()[number] < average - 1e-6)
                continue;
            if (isExtra(step))
                ofExtra += outcomes[number];
            else if (step.points > 0)
                target = {target.likelihood + outcomes[number], std::min(target.least, step.points),
                          target.most};
        }
        const auto goalIn = [&](Box box) -> Goal {
            return [box, least = targets[box].least](const Step& step) {
                return step.box == box && step.points >= least;
            };
        };
        const Box box = std::ranges::max(allBoxes, {}, [&](Box each) {
            return std::pair(targets[each].likelihood > 0 && isHelped(goalIn(each)),
                             targets[each].likelihood);
        });
        const Target& target = targets[box];
        if (ofExtra >= target.likelihood)
            return ofExtra == 0
                       ? Sentences{message("FiveDice", "Another roll loses nothing.")}
                       : Sentences{message("FiveDice", "You are going for five alike again, and %1 more.")
                                       .arg(extraBonus),
                                   howOften(chanceOf(isExtra))};
        const Message goal = target.least == target.most
                                 ? message("FiveDice", "You are going for %1 in %2.")
                                 : message("FiveDice", "You are going for %1 or more in %2.");
        return {goal.arg(target.least).arg(boxName(box)), howOften(chanceOf(goalIn(box)))};
    }

private:
    [[nodiscard]] int thrown() const { return diceCount - m_kept.size(); }
    /// Whether a child could list the ways.
    [[nodiscard]] bool isCountable() const { return m_rollsLeft == 1 && thrown() <= 2; }
    [[nodiscard]] int waysOf(double chance) const {
        return static_cast<int>(std::lround(chance * waysToFall(thrown())));
    }

    [[nodiscard]] double chanceOf(const Goal& goal) const {
        return TurnPlan::aimingAt(m_card, goal).value(m_kept, m_rollsLeft);
    }
    [[nodiscard]] bool isHelped(const Goal& goal) const {
        const TurnPlan plan = TurnPlan::aimingAt(m_card, goal);
        return plan.value(m_kept, m_rollsLeft) > plan.value(DiceSet(), m_rollsLeft) + 1e-9;
    }
    [[nodiscard]] double chanceOfGain(int gain) const {
        return chanceOf([gain](const Step& step) { return step.gain >= gain; });
    }

    [[nodiscard]] Message whatToRoll(int target, bool wins) const {
        const std::optional<Step> least = leastStepGaining(m_card, target);
        // Where five alike again would do too, no one score in the box is needed.
        if (!least || chanceOfGain(target) >
                          1e-12 + chanceOf([&](const Step& step) { return step.points >= least->points; }))
            return wins ? message("FiveDice", "You are going for the %n point(s) that you need to win.",
                                  nullptr, target)
                        : message("FiveDice", "You are going for the %n point(s) that you need to tie.",
                                  nullptr, target);
        if (!wins || !isCountable() || least->box != AnyDice)
            return (wins ? message("FiveDice", "To win, you need %1 in %2.")
                         : message("FiveDice", "To tie, you need %1 in %2."))
                .arg(least->points)
                .arg(boxName(least->box));
        return (thrown() == 1 ? message("FiveDice", "Then one die must show %1 or more.")
                              : message("FiveDice", "Then two dice must make %1 or more."))
            .arg(target - std::accumulate(m_kept.faces().begin(), m_kept.faces().end(), 0));
    }

    [[nodiscard]] Message howOften(double chance) const {
        if (isCountable())
            return message("FiveDice", "That is %n roll(s) in %1.", nullptr, waysOf(chance))
                .arg(waysToFall(thrown()));
        return (m_rollsLeft == 1 ? message("FiveDice", "That works %1.")
                                 : message("FiveDice", "With two rolls, that works %1."))
            .arg(timesInHundred(chance));
    }

    Prospect m_card;
    DiceSet m_kept;
    int m_rollsLeft;
};

/// The facts about filling a box. Each box is measured by what a whole turn that went for nothing else makes
/// of it.
class BoxFacts {
public:
    BoxFacts(const FiveDicePosition& position, Box box)
        : m_card(position.moversCard()), m_roll(position.dice()), m_box(box), m_filled(m_card) {
        m_filled.fill(m_roll, box);
    }

    /// Nothing if it loses.
    [[nodiscard]] Sentences forLastWord(int need) const {
        const int gain = m_filled.total - m_card.total;
        if (gain < need - 1)
            return {};
        return {(gain >= need ? message("FiveDice", "That makes your total %1, and wins the game.")
                              : message("FiveDice", "That makes your total %1, and ties the game."))
                    .arg(m_filled.total)};
    }

    [[nodiscard]] Sentences forPlan(const TurnPlan& plan) const {
        const int points = pointsIn(m_box);
        const Prospect& next = m_filled.prospect;
        if (m_card.prospect.bonusOnTheWayTo(next) > 0)
            return {message("FiveDice", "Your top boxes then reach %1, which wins the bonus of %2.")
                        .arg(bonusFrom)
                        .arg(upperBonus)};
        if (next.open == 0)
            return {message("FiveDice", "It is your last open box.")};
        if (points == 0)
            return forZero();
        if (m_box >= FourAlike && m_box <= FiveAlike)
            return {message("FiveDice", "Take it while you have it: a whole turn of trying gets %1 %2.")
                        .arg(boxName(m_box))
                        .arg(timesOfTurn())};
        if (m_box <= Sixes && m_roll.count(m_box + 1) >= 3 && next.upper < bonusFrom &&
            next.upper >= next.lowestForBonus())
            return {message("FiveDice", "That is a good step towards the bonus: %1 of %2 so far.")
                        .arg(next.upper)
                        .arg(bonusFrom)};
        if (const std::int64_t usual = pointsOfTurn(m_box); points > usual)
            return {message("FiveDice",
                            "That is a good score for %1: a whole turn of trying makes about %n point(s).",
                            nullptr, usual)
                        .arg(boxName(m_box))};
        return {whatIsSaved().value_or(nextBest(plan))};
    }

private:
    [[nodiscard]] int pointsIn(Box box) const {
        return m_card.prospect.isOpen(box) ? m_card.prospect.pointsFor(m_roll, box) : -1;
    }
    [[nodiscard]] double ofTurn(const TurnPlan::Aim& aim) const {
        return TurnPlan::aimingAt(m_card.prospect, aim).value(DiceSet(), rollsInTurn);
    }
    [[nodiscard]] std::int64_t pointsOfTurn(Box box) const {
        return std::lround(ofTurn([box](const Step& step) { return step.box == box ? step.points : 0; }));
    }

    [[nodiscard]] Message timesOfTurn() const {
        return timesInHundred(
            ofTurn([this](const Step& step) { return step.box == m_box && step.points > 0; }));
    }
    [[nodiscard]] Box highestBox() const {
        return std::ranges::max(allBoxes, {}, [this](Box box) { return pointsIn(box); });
    }

    [[nodiscard]] Sentences forZero() const {
        const Message cheap =
            m_box > Sixes
                ? message("FiveDice", "A zero costs least in %1: a whole turn of trying gets it %2.")
                      .arg(boxName(m_box))
                      .arg(timesOfTurn())
                : message("FiveDice",
                          "A zero costs least in %1: a whole turn of trying makes about %n point(s).",
                          nullptr, pointsOfTurn(m_box))
                      .arg(boxName(m_box));
        if (pointsIn(highestBox()) == 0)
            return {message("FiveDice", "These dice fit no open box."), cheap};
        const std::optional<Message> saved = whatIsSaved();
        return saved ? Sentences{cheap, *saved} : Sentences{cheap};
    }

    /// Why not the box that would score the most now.
    [[nodiscard]] std::optional<Message> whatIsSaved() const {
        const Box tempting = highestBox();
        const std::int64_t usual = pointsOfTurn(tempting);
        if (pointsIn(tempting) == pointsIn(m_box) || usual <= pointsIn(tempting))
            return std::nullopt;
        return message("FiveDice",
                       "Save %1 for later: a whole turn makes about %2 points there, and these dice only %3.")
            .arg(boxName(tempting))
            .arg(usual)
            .arg(pointsIn(tempting));
    }

    [[nodiscard]] Message nextBest(const TurnPlan& plan) const {
        std::size_t best = 0;
        double highest = std::numeric_limits<double>::lowest();
        for (const std::uint8_t number : plan.stepsOf(m_roll)) {
            if (plan.steps()[number].box != m_box && plan.worths()[number] > highest)
                highest = plan.worths()[best = number];
        }
        return message("FiveDice", "It is not much, but the next best box would be %1 in %2.")
            .arg(plan.steps()[best].points)
            .arg(boxName(plan.steps()[best].box));
    }

    Card m_card;
    DiceSet m_roll;
    Box m_box;
    Card m_filled;
};

Message aboutTheChance(double chance) {
    return chance == 0   ? message("FiveDice", "Your chance of winning has gone, so this goes for points.")
           : chance == 1 ? message("FiveDice", "This choice is sure to win.")
                         : message("FiveDice", "This choice wins %1.").arg(gamesInHundred(chance));
}

Message adviceToKeep(DiceSet kept) {
    const std::array advice{
        message("FiveDice", "Roll all five dice again."), message("FiveDice", "Keep the lit die."),
        message("FiveDice", "Keep the two lit dice."), message("FiveDice", "Keep the three lit dice."),
        message("FiveDice", "Keep the four lit dice.")};
    return advice.at(kept.size());
}

} // namespace

Coach::Explanation explainMove(const FiveDicePosition& position, int move, const TurnPlan& plan,
                               std::optional<double> chance) {
    const std::optional<Box> box = boxOf(move);
    Sentences reason;
    if (const std::optional<Need> need = needOf(position); need && need->isLastWord)
        reason = box ? BoxFacts(position, *box).forLastWord(need->points)
                     : KeepFacts(position, diceOf(move)).forLastWord(need->points);
    if (reason.empty()) {
        reason =
            box ? BoxFacts(position, *box).forPlan(plan) : KeepFacts(position, diceOf(move)).forPlan(plan);
        if (chance)
            reason.push_back(aboutTheChance(*chance));
    }
    if (box)
        return {message("FiveDice", "Put %1 in %2.")
                    .arg(plan.card().pointsFor(position.dice(), *box))
                    .arg(boxName(*box)),
                Message::join(std::move(reason), " "), message("FiveDice", "Put it there")};
    return {adviceToKeep(diceOf(move)), Message::join(std::move(reason), " "),
            diceOf(move).size() == 0 ? message("FiveDice", "Roll them")
                                     : message("FiveDice", "Keep and roll")};
}

} // namespace parlour::five_dice
