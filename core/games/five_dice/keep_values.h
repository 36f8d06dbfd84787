#pragma once

#include "core/games/five_dice/dice_set.h"

#include <algorithm>

/// @file
/// The two steps that lead from what each roll is worth to what it is worth with one more roll to come. A
/// Number is a double, or the Lanes of the solver.

namespace parlour::five_dice {

/// A number for each DiceSet.
template <class Number>
using BySet = std::array<Number, setCount>;

/// Gives each keep the sum of the rolls' values over every way for the other dice to fall, as the sum of its
/// six one-die-larger sets. Means would be the same but for rounding, which in floats piles up one way.
template <class Number>
void sumOverFalls(const Neighbours& sets, BySet<Number>& values) {
    for (int keep = keepCount - 1; keep >= 0; --keep) {
        const Packed larger = sets.larger[keep];
        values[keep] = (values[larger[0]] + values[larger[1]]) + (values[larger[2]] + values[larger[3]]) +
                       (values[larger[4]] + values[larger[5]]);
    }
}

/// After sumOverFalls(): gives each set the value of its best keep, as the best of itself and of its
/// one-die-smaller sets.
template <class Number>
void chooseKeeps(const Neighbours& sets, BySet<Number>& values) {
    using std::max;
    constexpr std::array share{1.0 / waysToFall(5), 1.0 / waysToFall(4), 1.0 / waysToFall(3),
                               1.0 / waysToFall(2), 1.0 / waysToFall(1), 1.0};
    values[0] = values[0] * share[0];
    std::size_t set = 1;
    // Unrolled, this is fifteen loops without a branch in them.
#pragma GCC unroll 5
    for (int size = 1; size <= diceCount; ++size) {
#pragma GCC unroll 5
        for (int faces = 1; faces <= size; ++faces) {
            for (const std::size_t end = sets.end[size][faces]; set < end; ++set) {
                const Packed smaller = sets.smaller[set];
                Number best = values[set] * share[size];
#pragma GCC unroll 5
                for (int face = 0; face < faces; ++face)
                    best = max(best, values[smaller[face]]);
                values[set] = best;
            }
        }
    }
}

} // namespace parlour::five_dice
