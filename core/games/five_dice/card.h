#pragma once

#include "core/games/five_dice/dice_set.h"
#include "core/text/message.h"

#include <algorithm>
#include <bit>
#include <bitset>

/// @file
/// The score card of Five Dice, and every rule of scoring.

namespace parlour::five_dice {

/// The boxes, from the top of the card. The first six are the upper ones.
enum Box : std::uint8_t {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    ThreeAlike,
    FourAlike,
    FullHouse,
    ShortRun,
    LongRun,
    FiveAlike,
    AnyDice
};

inline constexpr int boxCount = AnyDice + 1; ///< On a card.
inline constexpr int bonusFrom = 63;         ///< The upper total that earns the bonus.
inline constexpr int upperBonus = 35;        ///< That bonus.
inline constexpr int extraBonus = 100;       ///< For five alike again, once their box holds 50.

/// All of them, in order.
inline constexpr std::array<Box, boxCount> allBoxes{Ones,    Twos,       Threes,    Fours,     Fives,
                                                    Sixes,   ThreeAlike, FourAlike, FullHouse, ShortRun,
                                                    LongRun, FiveAlike,  AnyDice};

/// "three-alike", as files and commands have it.
std::string_view boxId(Box box);
/// "Three alike".
Message boxName(Box box);
/// What it scores, in a few words: "3 the same: add all".
Message boxRule(Box box);

/// What a @p roll of five scores in each box, unless it is a joker.
const std::array<std::uint8_t, boxCount>& plainPoints(DiceSet roll);
/// What a joker scores in a full house or a run; 0 for any other box.
constexpr int jokerPoints(Box box) {
    return box == FullHouse ? 25 : box == ShortRun ? 30 : box == LongRun ? 40 : 0;
}

/// All of a card that bears on the points still to come.
struct Prospect {
    std::uint16_t open = (1 << boxCount) - 1; ///< A bit for each open box, Ones lowest.
    std::uint8_t upper = 0;                   ///< The total of the upper boxes, up to bonusFrom.
    bool hasFifty = false;                    ///< Whether Five alike holds 50.

    /// Throws an Error that says why, if no game can get there. @p upper may be above bonusFrom.
    static Prospect checked(const std::vector<Box>& open, std::int64_t upper, bool hasFifty);

    /// Whether @p box is still to be filled.
    [[nodiscard]] bool isOpen(Box box) const { return (open >> box & 1) != 0; }
    /// How many boxes are.
    [[nodiscard]] int openCount() const { return std::popcount(open); }
    /// Whether five of @p face count as a full house or a run.
    [[nodiscard]] bool isJoker(int face) const { return !isOpen(FiveAlike) && !isOpen(Box(face - 1)); }
    /// Each total that the filled upper boxes could have, up to bonusFrom.
    [[nodiscard]] std::bitset<bonusFrom + 1> possibleUppers() const;
    /// The most that the open upper boxes can add.
    [[nodiscard]] int upperToCome() const;
    /// The least upper total from which they could reach the bonus.
    [[nodiscard]] int lowestForBonus() const { return std::max(bonusFrom - upperToCome(), 0); }

    /// What @p roll would score in an open @p box, without bonuses.
    [[nodiscard]] int pointsFor(DiceSet roll, Box box) const;
    /// What @p roll earns for being five alike again, whichever box it goes in.
    [[nodiscard]] int extraFor(DiceSet roll) const;
    /// What is left once @p box holds those @p points.
    [[nodiscard]] Prospect after(Box box, int points) const {
        return {static_cast<std::uint16_t>(open & ~(1 << box)),
                static_cast<std::uint8_t>(box <= Sixes ? std::min(upper + points, bonusFrom) : upper),
                hasFifty || (box == FiveAlike && points > 0)};
    }
    /// The upper bonus, if the step to @p next earns it.
    [[nodiscard]] int bonusOnTheWayTo(const Prospect& next) const {
        return upper < bonusFrom && next.upper == bonusFrom ? upperBonus : 0;
    }

    /// Compares every field.
    bool operator==(const Prospect&) const = default;
};

/// One seat's card.
struct Card {
    Prospect prospect = {};                         ///< What is open.
    std::array<std::uint8_t, boxCount> points = {}; ///< In the filled boxes.
    int extras = 0;                                 ///< Earned for five alike again.
    int total = 0;                                  ///< With every bonus that has been earned.

    /// Puts @p roll in an open @p box.
    void fill(DiceSet roll, Box box);
};

} // namespace parlour::five_dice
