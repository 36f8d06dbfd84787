#pragma once

#include <array>
#include <cstddef>

namespace parlour::five_dice {

/// How many cards the solver works on at once. The values of a turn then just fit a first-level cache.
inline constexpr int laneCount = 16;

/// A float for each of those cards, held in vectors of that many Bytes. Every width gives the same bits.
template <std::size_t Bytes>
struct Lanes {
    /// What one instruction works on.
    using Vector [[gnu::vector_size(Bytes)]] = float;
    static constexpr int width = Bytes / sizeof(float); ///< Of a Vector, in lanes.

    alignas(laneCount * sizeof(float)) Vector parts[laneCount / width]; ///< The lanes, in order.

    /// One lane.
    [[nodiscard]] float at(int lane) const { return reinterpret_cast<const float*>(parts)[lane]; }
    /// Changes one lane.
    void set(int lane, float value) { reinterpret_cast<float*>(parts)[lane] = value; }

    /// @name Lane by lane
    /// @{
    friend Lanes operator+(const Lanes& left, const Lanes& right) {
        return each([&](Vector& out, int part) { out = left.parts[part] + right.parts[part]; });
    }
    friend Lanes operator+(const Lanes& left, float right) {
        return each([&](Vector& out, int part) { out = left.parts[part] + right; });
    }
    friend Lanes operator*(const Lanes& left, double right) {
        return each([&](Vector& out, int part) { out = left.parts[part] * static_cast<float>(right); });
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
        for (int part = 0; part < laneCount / width; ++part)
            work(result.parts[part], part);
        return result;
    }
};

} // namespace parlour::five_dice
