#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace parlour::five_dice {

inline constexpr int diceCount = 5;   ///< In a roll.
inline constexpr int faceCount = 6;   ///< Of a die.
inline constexpr int setCount = 462;  ///< Sets of up to five dice.
inline constexpr int keepCount = 210; ///< Those of up to four, which can be kept. They are numbered first.
inline constexpr int rollCount = setCount - keepCount; ///< Those of five.

/// The number of the first DiceSet with that many @p dice.
constexpr int firstOfSize(int dice) {
    return std::array{0, 1, 7, 28, 84, keepCount, setCount}.at(dice);
}

/// Up to five dice, in no order: a roll, or what is kept of one.
class DiceSet {
public:
    /// Sets are numbered by their size, then by how many different faces they have. 0 has no dice.
    explicit DiceSet(int number = 0) : m_number(number) {}
    /// At most five @p faces, each from 1 to 6.
    static DiceSet of(const std::vector<int>& faces);

    /// Below setCount.
    [[nodiscard]] int number() const { return m_number; }
    /// In rising order.
    [[nodiscard]] const std::vector<int>& faces() const;
    /// How many dice.
    [[nodiscard]] int size() const { return static_cast<int>(faces().size()); }
    /// How many show @p face.
    [[nodiscard]] int count(int face) const;
    /// In how many orders these dice can fall.
    [[nodiscard]] int ways() const;
    /// The faces in rising order, with @p separator between them.
    [[nodiscard]] std::string text(std::string_view separator = "") const;

    /// These and the @p others, which together must be at most five.
    [[nodiscard]] DiceSet with(DiceSet others) const;
    /// These, less those that are among the @p others.
    [[nodiscard]] DiceSet without(DiceSet others) const;
    /// Each set of up to four that can be kept of these, from none upwards.
    [[nodiscard]] const std::vector<DiceSet>& keeps() const;

    /// Whether they are the same dice.
    bool operator==(const DiceSet&) const = default;

private:
    int m_number;
};

/// How many ways there are to fall for that many @p dice.
constexpr int waysToFall(int dice) {
    return dice == 0 ? 1 : faceCount * waysToFall(dice - 1);
}

/// Up to six numbers below 1,024 in one word. The solver is held up by loads, and this makes one of six.
class Packed {
public:
    /// Puts @p number first.
    void push(std::size_t number) { m_word = m_word << bits | number; }
    /// The number at that @p place.
    std::size_t operator[](int place) const { return m_word >> bits * place & ((1 << bits) - 1); }

private:
    static constexpr int bits = 10;
    std::uint64_t m_word = 0;
};

/// The sets' neighbours, by number.
struct Neighbours {
    std::array<Packed, keepCount> larger; ///< With one more die, of each face.
    std::array<Packed, setCount> smaller; ///< With one die less, of each face that it has.
    /// Where the sets of that size, with up to that many different faces, end.
    std::array<std::array<int, diceCount + 1>, diceCount + 1> end{};
};

/// They are worked out once.
const Neighbours& neighbours();

} // namespace parlour::five_dice
