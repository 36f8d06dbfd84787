#pragma once

#include <array>
#include <cstddef>

namespace parlour::five_dice {

/// How many cards the solver works on at once. The values of a turn then just fit a first-level cache.
inline constexpr int laneCount = 16;

/// A float for each of those cards, or half as many doubles, held in vectors of that many Bytes. Every width
/// gives the same bits.
template <std::size_t Bytes, class Scalar = float>
struct Lanes {
    /// What one instruction works on.
    using Vector [[gnu::vector_size(Bytes)]] = Scalar;
    static constexpr int width = Bytes / sizeof(Scalar);                ///< Of a Vector, in lanes.
    static constexpr int partCount = laneCount * sizeof(float) / Bytes; ///< How many of those it takes.

    alignas(partCount* Bytes) Vector parts[partCount]; ///< The lanes, in order.

    /// One lane.
    [[nodiscard]] Scalar at(int lane) const { return reinterpret_cast<const Scalar*>(parts)[lane]; }
    /// Changes one lane.
    void set(int lane, Scalar value) { reinterpret_cast<Scalar*>(parts)[lane] = value; }

    /// @name Lane by lane
    /// @{
    friend Lanes operator+(const Lanes& left, const Lanes& right) {
        return each([&](Vector& out, int part) { out = left.parts[part] + right.parts[part]; });
    }
    friend Lanes operator+(const Lanes& left, Scalar right) {
        return each([&](Vector& out, int part) { out = left.parts[part] + right; });
    }
    friend Lanes operator*(const Lanes& left, double right) {
        return each([&](Vector& out, int part) { out = left.parts[part] * static_cast<Scalar>(right); });
    }
    friend Lanes max(const Lanes& left, const Lanes& right) {
        return each([&](Vector& out, int part) {
            const Vector one = left.parts[part];
            const Vector other = right.parts[part];
            out = one > other ? one : other;
        });
    }
    /// @}

private:
    template <class Work>
    static Lanes each(Work work) {
        Lanes result;
#pragma GCC unroll 4
        for (int part = 0; part < partCount; ++part)
            work(result.parts[part], part);
        return result;
    }
};

} // namespace parlour::five_dice
