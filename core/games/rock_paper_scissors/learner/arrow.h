#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

namespace parlour::learner {

/// A number for each throw: 0 is rock, 1 paper and 2 scissors, so that each beats the one before it.
using PerThrow = std::array<float, 3>;

/// 1 if @p ours beats @p theirs, 0 for a tie and −1 for a loss.
inline int gainOf(int ours, int theirs) {
    return (ours - theirs + 4) % 3 - 1;
}

/// What each throw gains against throws that come in these amounts.
inline PerThrow gainsAgainst(const PerThrow& amounts) {
    return {amounts[2] - amounts[1], amounts[0] - amounts[2], amounts[1] - amounts[0]};
}

/// A guess at a throw, as a complex number. The three throws point a third of a turn apart, and a longer
/// arrow is a surer guess. Multiplying by a weight both scales and turns a guess, so one weight learns how
/// far to trust it and whether the opponent is a step or two ahead of it.
struct Arrow {
    float x = 0; ///< Towards rock.
    float y = 0; ///< Towards paper and away from scissors.

    /// Points at that throw.
    static Arrow towards(int hand) {
        static constexpr std::array<Arrow, 3> directions{{{1, 0}, {-0.5F, 0.8660254F}, {-0.5F, -0.8660254F}}};
        return directions[hand % 3];
    }
    /// The three directions, each taken that much.
    static Arrow sum(const PerThrow& amounts) {
        return {amounts[0] - (amounts[1] + amounts[2]) / 2, (amounts[1] - amounts[2]) * 0.8660254F};
    }

    /// The same length, turned the other way.
    [[nodiscard]] Arrow mirrored() const { return {x, -y}; }
    /// The length, squared.
    [[nodiscard]] float energy() const { return x * x + y * y; }
    /// How far it points at that throw.
    [[nodiscard]] float along(int hand) const { return dot(towards(hand)); }
    /// How far the two agree.
    [[nodiscard]] float dot(Arrow other) const { return x * other.x + y * other.y; }

    /// @name Complex arithmetic; std::complex spends most of its time checking for infinities
    /// @{
    Arrow operator+(Arrow other) const { return {x + other.x, y + other.y}; }
    Arrow operator-(Arrow other) const { return {x - other.x, y - other.y}; }
    Arrow& operator+=(Arrow other) { return *this = *this + other; }
    Arrow operator*(float factor) const { return {x * factor, y * factor}; }
    Arrow operator*(Arrow other) const { return {x * other.x - y * other.y, x * other.y + y * other.x}; }
    /// @}
};

/// Added to fading numbers to keep them out of the denormal range, where arithmetic is a hundred times
/// slower.
inline constexpr Arrow tiny{1e-12F, 1e-12F};

/// The larger of @p value and 0, without the branch that would keep a loop from being vectorised.
inline float positivePart(float value) {
    return (value + std::abs(value)) / 2;
}

/// The largest of these and 0. Positive floats sort as their bits do, and integers are compared many at a
/// time.
inline float largestOf(std::span<const float> values) {
    std::int32_t most = 0;
    for (const float value : values)
        most = std::max(most, std::bit_cast<std::int32_t>(value));
    return std::bit_cast<float>(most);
}

/// The log-odds of throws whose chances are in these proportions.
inline Arrow opinionOf(const PerThrow& chances) {
    return Arrow::sum({std::log(chances[0]), std::log(chances[1]), std::log(chances[2])}) * (2.F / 3);
}

/// The throw that a rule counts from. @p origin is 0 for rock, 1 for their last throw, 2 for ours, and 3 for
/// the sum of both.
inline int lastThrows(int origin, int theirs, int ours) {
    return ((origin & 1 ? theirs : 0) + (origin & 2 ? ours : 0)) % 3;
}

} // namespace parlour::learner
