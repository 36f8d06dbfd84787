#pragma once

#include "core/chance/random.h"

#include <functional>
#include <vector>

namespace parlour::test {

/// A match so far, as a sparring partner sees it. 0 is rock, 1 paper and 2 scissors.
struct Bout {
    std::vector<int> own;
    std::vector<int> other;
    int lead = 0; ///< Its own wins minus its losses.
    Random random{0};

    [[nodiscard]] int rounds() const { return static_cast<int>(own.size()); }
    /// True that often.
    bool chance(double likelihood) { return random.below(1'000'000) < likelihood * 1e6; }
};

/// A partner's throw, and how likely each throw was for somebody who knows its rule but not its luck.
struct Throw {
    int hand;
    std::array<double, 3> chances;
};

/// A program to measure the Learner against. A copy of a fresh one is fresh.
struct Partner {
    enum class Kind { Uniform, Cycle, NoisyRule, Other };

    std::string family;
    std::string name;
    Kind kind;
    std::function<Throw(Bout&)> play;
};

/// The partners that follow a rule, whatever it earns them.
std::vector<Partner> ruleFollowers();
/// The partners that try to predict their opponent.
std::vector<Partner> predictors();
/// A predictor put together at random, to show how the Learner does against one that it was not tuned on.
Partner stranger(std::uint64_t seed);

/// Means over some matches of 1,000 throws.
struct Sparring {
    double score = 0;     ///< The Learner's wins minus its losses.
    double bestScore = 0; ///< What knowing the partner's rule would have earned in the same rounds.
    double noise = 0;     ///< The standard error of the score between equals.
};

Sparring spar(const Partner& partner, int matches, std::uint64_t seed = 0);

/// Not beaten beyond noise; level with a uniform partner; 90% of the best against cycles, 80% against noisy
/// rules.
bool meetsTarget(const Partner& partner, const Sparring& result);

/// Draws a throw with those chances.
Throw draw(Bout& bout, const std::array<double, 3>& chances);
/// @p hand, but a random throw that often.
Throw noisy(Bout& bout, int hand, double noise = 0);

} // namespace parlour::test
