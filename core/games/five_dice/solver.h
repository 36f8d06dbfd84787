#pragma once

#include "core/games/five_dice/card.h"
#include "core/text/progress.h"

#include <span>

namespace parlour::five_dice {

/// The mean of the points still to come under best play, at the start of a turn, for every card.
class Means {
public:
    /// With only the full cards solved.
    Means();

    /// For a @p card that the solved one can lead to.
    [[nodiscard]] double at(const Prospect& card) const {
        return static_cast<double>(entry(card)) - (card.upper == bonusFrom ? upperBonus : 0);
    }

    /// As at(), but with the upper bonus even if that has been earned, so that no step has to add it.
    [[nodiscard]] float entry(const Prospect& card) const { return m_rows[rowOf(card)][card.upper]; }
    /// The upper total bonusFrom also sets those that are too low to reach it: only the bonus differs.
    void setEntry(const Prospect& card, float entry) {
        m_rows[rowOf(card)][card.upper] = entry;
        if (card.upper == bonusFrom)
            std::fill_n(m_rows[rowOf(card)].begin(), card.lowestForBonus(), entry - upperBonus);
    }

    /// Whether every mean is the same.
    bool operator==(const Means&) const = default;

private:
    static std::size_t rowOf(const Prospect& card) { return card.open | card.hasFifty << boxCount; }

    std::vector<std::array<float, bonusFrom + 1>> m_rows;
};

class Steps;

/// A chance for each of the positions that a Duel works on at once. Floats would blur the choices that count
/// as equal.
using ChanceLanes = std::array<double, 8>;

/// The solvers' inner loops, as they are compiled for one set of instructions.
struct Kernel {
    std::string_view name; ///< "plain", "avx2" or "avx512".
    /// Sets the means of @p cards, from those of the cards with a box fewer.
    void (*solve)(std::span<const Prospect> cards, Means& means);
    /// The value of a whole turn at its best, in each lane, from the @p worths of its @p steps.
    ChanceLanes (*playTurn)(const Steps& steps, std::span<const ChanceLanes> worths) = nullptr;
};

/// Those that this processor can run, the fastest last. They all give the same bits.
std::vector<Kernel> kernelsHere();

/// One of kernelsHere(). Throws an Error, which lists them, if there is none of that @p name.
Kernel kernelNamed(std::string_view name);

/// What to solve, and how.
struct Solving {
    std::uint16_t open = Prospect().open; ///< Only cards with no other boxes open are solved.
    int threads = 0;                      ///< 0 for one on each core.
    Kernel kernel = kernelsHere().back(); ///< One of kernelsHere().
};

/// Takes about a tenth of a second.
Means solve(const Solving& task = {}, const Progress& progress = {});

} // namespace parlour::five_dice
