#pragma once

#include "core/chance/notation.h"

#include <algorithm>
#include <optional>

/// @file
/// The whole of dice notation: products, brackets, rerolls and counts, beside the plain sums of Notation.

namespace parlour {

/// The ">=7" of "5d10>=7", as the values that pass.
struct FaceTest {
    std::int64_t lowest = 0;  ///< The least.
    std::int64_t highest = 0; ///< The greatest.
    std::string text;         ///< With its sign, as in "=6".

    /// Whether @p value is one of them.
    [[nodiscard]] bool passes(std::int64_t value) const { return value >= lowest && value <= highest; }
};

/// Like dice, and what is done with them.
struct Pool {
    /// When a die is thrown again.
    enum class Again { Never, Explode, Reroll, RerollOnce };
    static constexpr int mostExplosions = 10; ///< Of one die.

    DiceTerm dice;              ///< Its sign is always 1.
    Again again = Again::Never; ///< "!", "r" or "ro".
    FaceTest rerolled = {};     ///< Which faces, for "r" and "ro".
    std::optional<FaceTest> counted =
        {}; ///< If it is set, the kept dice that pass are counted and not added.

    /// Whether it is only a DiceTerm.
    [[nodiscard]] bool isPlain() const { return again == Again::Never && !counted; }
    /// Whether a die goes on, after its throw number @p throws has shown @p face.
    [[nodiscard]] bool goesOn(int face, int throws) const;
    /// What a kept die of that @p value adds.
    [[nodiscard]] std::int64_t scoreOf(std::int64_t value) const {
        return counted ? counted->passes(value) : value;
    }
};

/// From the least to the greatest of some values. They are doubles, so that no limit can be passed unnoticed.
struct Bounds {
    double lowest = 0;  ///< The least.
    double highest = 0; ///< The greatest.
};

/// A way of making one number of two.
enum class Operator { Add, Subtract, Multiply, Divide, Distance, Min, Max };

/// Dividing rounds down.
std::int64_t apply(Operator how, std::int64_t left, std::int64_t right);
/// What apply() can give within those bounds.
Bounds apply(Operator how, Bounds left, Bounds right);
/// What @p pool can give.
Bounds boundsOf(const Pool& pool);

/// Any dice notation, once it has been read.
struct Formula {
    static constexpr int depthLimit = 20;      ///< Of brackets.
    static constexpr double valueLimit = 1e15; ///< The size of any value on the way to the total.

    /// A number, the next of the pools, or an operator on the two values before it.
    struct Step {
        std::optional<Operator> how = {};        ///< For an operator.
        std::optional<std::int64_t> number = {}; ///< For a number.
    };

    std::vector<Pool> pools; ///< In the order written, which is the order of rolling.
    std::vector<Step> steps; ///< The tree, leaves first.
    std::string text;        ///< As written, without spaces and in one case.

    /// The same dice.
    static Formula of(const Notation& sum);
    /// Nothing unless it only adds and subtracts plain pools and numbers.
    [[nodiscard]] std::optional<Notation> asSum() const;

    /// How many dice are rolled, however often each is thrown.
    [[nodiscard]] int diceCount() const;
    /// Whether the number of throws varies.
    [[nodiscard]] bool throwsAgain() const;
    /// No total lies outside them.
    [[nodiscard]] Bounds bounds() const;
    /// As Notation::usualText().
    [[nodiscard]] std::string usualText() const;

    /// Works out the tree in any kind of value, from `ofPool(pool)`, `ofNumber(number)` and
    /// `join(how, left, right)`.
    template <class OfPool, class OfNumber, class Join>
    auto evaluate(OfPool ofPool, OfNumber ofNumber, Join join) const {
        std::vector<decltype(ofNumber(0))> values;
        auto pool = pools.begin();
        for (const Step& step : steps) {
            if (step.how) {
                auto right = std::move(values.back());
                values.pop_back();
                values.back() = join(*step.how, std::move(values.back()), std::move(right));
            } else {
                values.push_back(step.number ? ofNumber(*step.number) : ofPool(*pool++));
            }
        }
        return std::move(values.back());
    }
};

/// Reads notation such as "(2d6+6)*5" or "5d10!kh3>=7". Throws NotationError.
Formula parseFormula(std::string_view text);

} // namespace parlour
