#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

namespace parlour {

/// Both halves of a 128-bit product.
struct WideProduct {
    std::uint64_t high; ///< The upper 64 bits.
    std::uint64_t low;  ///< The lower 64 bits.
};

/// Multiplies without losing the upper half.
inline WideProduct multiplyWide(std::uint64_t left, std::uint64_t right) {
#ifdef __SIZEOF_INT128__
    const auto product = static_cast<__uint128_t>(left) * right;
    return {static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(product)};
#else
    constexpr std::uint64_t half = 0xFFFFFFFF;
    const std::uint64_t first = (left >> 32) * (right & half) + ((left & half) * (right & half) >> 32);
    const std::uint64_t second = (left & half) * (right >> 32) + (first & half);
    return {(left >> 32) * (right >> 32) + (first >> 32) + (second >> 32), left * right};
#endif
}

/// The xoshiro256++ generator, seeded by SplitMix64. The standard library's distributions differ between
/// vendors, so with this one a seed gives the same games everywhere.
class Random {
public:
    /// One seed has many independent streams, for work that is shared among threads.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    /// A seed from the operating system.
    static std::uint64_t systemSeed();

    /// 64 random bits.
    std::uint64_t next() {
        const std::uint64_t result = std::rotl(m_state[0] + m_state[3], 23) + m_state[0];
        const std::uint64_t shifted = m_state[1] << 17;
        m_state[2] ^= m_state[0];
        m_state[3] ^= m_state[1];
        m_state[1] ^= m_state[2];
        m_state[0] ^= m_state[3];
        m_state[2] ^= shifted;
        m_state[3] = std::rotl(m_state[3], 45);
        return result;
    }

    /// From 0 to @p bound − 1, each exactly as likely.
    int below(int bound);

private:
    std::array<std::uint64_t, 4> m_state{};
};

/// Whether @p text is a UUID in lower case.
bool isId(std::string_view text);

/// A version 4 UUID. It comes from the operating system, so a seed never repeats one.
std::string newId();

} // namespace parlour
