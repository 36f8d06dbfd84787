#include "core/chance/formula.h"

#include <cmath>

namespace parlour {
namespace {

/// Some notation, and how tightly it holds together.
struct Words {
    enum Grip { Sum, Product, Whole };
    std::string text;
    Grip grip = Whole;

    [[nodiscard]] std::string held(Grip needed) const { return grip < needed ? '(' + text + ')' : text; }
};

Words wordsOf(const Pool& pool) {
    const DiceTerm& dice = pool.dice;
    std::string text = (dice.count == 1 ? "" : std::to_string(dice.count)) + dice.usualDie();
    const std::string& test = pool.rerolled.text;
    text += std::array<std::string, 4>{"", "!", "r", "ro"}.at(static_cast<std::size_t>(pool.again));
    text += test.starts_with('=') ? test.substr(1) : test;
    if (dice.keep < dice.count || (pool.counted && pool.again == Pool::Again::Explode))
        text += (dice.keepsHighest ? "kh" : "kl") + std::to_string(dice.keep);
    return {text + (pool.counted ? pool.counted->text : "")};
}

Words joinWords(Operator how, const Words& left, const Words& right) {
    switch (how) {
    case Operator::Add:
        return {left.text + '+' + right.held(Words::Product), Words::Sum};
    case Operator::Subtract:
        return {(left.text == "0" ? "" : left.text) + '-' + right.held(Words::Product), Words::Sum};
    case Operator::Multiply:
    case Operator::Divide:
        return {left.held(Words::Product) + (how == Operator::Divide ? '/' : '*') + right.held(Words::Whole),
                Words::Product};
    case Operator::Distance:
        return {"abs(" + left.text + ')'};
    default:
        return {(how == Operator::Min ? "min(" : "max(") + left.text + ',' + right.text + ')'};
    }
}

} // namespace

bool Pool::goesOn(int face, int throws) const {
    if (again == Again::Explode)
        return face == dice.faces.back() && throws <= mostExplosions;
    return (again == Again::Reroll || (again == Again::RerollOnce && throws == 1)) && rerolled.passes(face);
}

std::int64_t apply(Operator how, std::int64_t left, std::int64_t right) {
    switch (how) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    case Operator::Divide:
        return left / right - (left % right < 0);
    case Operator::Distance:
        return std::abs(left - right);
    case Operator::Min:
        return std::min(left, right);
    default:
        return std::max(left, right);
    }
}

Bounds apply(Operator how, Bounds left, Bounds right) {
    switch (how) {
    case Operator::Add:
        return {left.lowest + right.lowest, left.highest + right.highest};
    case Operator::Subtract:
        return {left.lowest - right.highest, left.highest - right.lowest};
    case Operator::Multiply: {
        const auto corners = std::minmax({left.lowest * right.lowest, left.lowest * right.highest,
                                          left.highest * right.lowest, left.highest * right.highest});
        return {corners.first, corners.second};
    }
    case Operator::Divide:
        return {std::floor(left.lowest / right.lowest), std::floor(left.highest / right.lowest)};
    case Operator::Distance: {
        const Bounds gap = apply(Operator::Subtract, left, right);
        return {std::max({gap.lowest, -gap.highest, 0.0}), std::max(-gap.lowest, gap.highest)};
    }
    case Operator::Min:
        return {std::min(left.lowest, right.lowest), std::min(left.highest, right.highest)};
    default:
        return {std::max(left.lowest, right.lowest), std::max(left.highest, right.highest)};
    }
}

Bounds boundsOf(const Pool& pool) {
    const double kept = pool.dice.keep;
    if (pool.counted)
        return {0, kept};
    const double top = pool.dice.faces.back();
    const double exploded = pool.again == Pool::Again::Explode ? Pool::mostExplosions * top : 0;
    return {kept * (pool.dice.faces.front() + std::min(exploded, 0.0)),
            kept * (top + std::max(exploded, 0.0))};
}

Formula Formula::of(const Notation& sum) {
    Formula formula{{}, {{.number = sum.constant}}, sum.text};
    for (const DiceTerm& term : sum.terms) {
        formula.pools.push_back({term});
        formula.pools.back().dice.sign = 1;
        formula.steps.insert(formula.steps.end(), {{}, {term.sign < 0 ? Operator::Subtract : Operator::Add}});
    }
    return formula;
}

std::optional<Notation> Formula::asSum() const {
    const auto adds = [](const Step& step) { return step.how.value_or(Operator::Add) <= Operator::Subtract; };
    if (!std::ranges::all_of(pools, &Pool::isPlain) || !std::ranges::all_of(steps, adds))
        return std::nullopt;
    Notation sum = evaluate(
        [](const Pool& pool) {
            return Notation{{pool.dice}, 0, ""};
        },
        [](std::int64_t number) {
            return Notation{{}, number, ""};
        },
        [](Operator how, Notation left, Notation right) {
            for (DiceTerm& term : right.terms) {
                term.sign *= how == Operator::Add ? 1 : -1;
                left.terms.push_back(std::move(term));
            }
            left.constant = apply(how, left.constant, right.constant);
            return left;
        });
    sum.text = text;
    return sum;
}

int Formula::diceCount() const {
    int count = 0;
    for (const Pool& pool : pools)
        count += pool.dice.count;
    return count;
}

bool Formula::throwsAgain() const {
    return std::ranges::any_of(pools, [](const Pool& pool) { return pool.again != Pool::Again::Never; });
}

Bounds Formula::bounds() const {
    return evaluate(
        boundsOf,
        [](std::int64_t number) {
            return Bounds{static_cast<double>(number), static_cast<double>(number)};
        },
        [](Operator how, Bounds left, Bounds right) { return apply(how, left, right); });
}

std::string Formula::usualText() const {
    if (const std::optional<Notation> sum = asSum())
        return sum->usualText();
    return evaluate(
               wordsOf, [](std::int64_t number) { return Words{std::to_string(number)}; }, joinWords)
        .text;
}

} // namespace parlour
