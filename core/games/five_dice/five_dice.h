#pragma once

#include "core/games/five_dice/card.h"
#include "core/games/game_type.h"

/// @file
/// Five Dice: one to six seats fill a card of 13 boxes each. A turn is a roll of five dice, up to two more
/// rolls of any of them, and then a box.

namespace parlour::five_dice {

inline constexpr int rollsInTurn = 3;       ///< At most.
inline constexpr std::size_t mostSeats = 6; ///< In a match.

/// The move of keeping up to four @p dice, or of five lying there after a roll.
inline int moveOf(DiceSet dice) {
    return 1 + dice.number();
}
/// The move of filling @p box.
inline int moveOf(Box box) {
    return 1 + setCount + box;
}
/// The box that @p move fills, if it fills one.
inline std::optional<Box> boxOf(int move) {
    return move > setCount ? std::optional(Box(move - 1 - setCount)) : std::nullopt;
}
/// The dice of a @p move that fills no box.
inline DiceSet diceOf(int move) {
    return DiceSet(move - 1);
}

/// Every roll that can follow from keeping @p kept, as a move, with the number of ways that it has.
std::span<const Chance> rollsAfter(DiceSet kept);

/// Where a game of Five Dice stands.
class FiveDicePosition final : public Position {
public:
    /// With that many empty cards.
    explicit FiveDicePosition(std::size_t seats = 1)
        : m_seats(std::clamp<std::size_t>(seats, 1, mostSeats)) {}
    /// One seat with no points so far, at the start of a turn.
    explicit FiveDicePosition(const Prospect& card) : m_cards{Card{card}} {}
    /// The same, after a @p roll. Throws an Error unless 0 to 2 rolls are left.
    FiveDicePosition(const Prospect& card, DiceSet roll, std::int64_t rollsLeft);
    /// A seat for each of the @p cards, at the start of the turn of the first that has the most boxes open.
    /// Throws an Error that says why, if no order of play leads there.
    static FiveDicePosition atTable(const std::vector<Card>& cards);
    /// @p position, which must be of this game.
    static const FiveDicePosition& of(const Position& position) {
        return static_cast<const FiveDicePosition&>(position);
    }
    /// This turn, after a @p roll. Throws an Error if the game is over, or unless 0 to 2 rolls are left.
    [[nodiscard]] FiveDicePosition withRoll(DiceSet roll, std::int64_t rollsLeft) const;

    /// How many play.
    [[nodiscard]] std::size_t seats() const { return m_seats; }
    /// One for each of them.
    [[nodiscard]] std::span<const Card> cards() const { return {m_cards.data(), m_seats}; }
    /// That of seat().
    [[nodiscard]] const Card& moversCard() const { return m_cards[m_seat]; }
    /// That @p seat's.
    [[nodiscard]] const Card& card(std::size_t seat) const { return m_cards.at(seat); }
    /// Whose turn it is.
    [[nodiscard]] std::size_t seat() const { return m_seat; }
    /// None before a turn's first roll, those kept while the rest are in the air, and otherwise five.
    [[nodiscard]] DiceSet dice() const { return m_dice; }
    /// Those of dice() that were kept from the roll before.
    [[nodiscard]] DiceSet kept() const { return m_kept; }
    /// In this turn.
    [[nodiscard]] int rollsLeft() const { return m_rollsLeft; }

    /// A box as it was filled.
    struct Filling {
        std::size_t seat = 0; ///< By whom.
        Box box = Ones;       ///< Which.
        DiceSet dice;         ///< With what.
        int points = 0;       ///< In the box.
        int bonuses = 0;      ///< Earned beside them.
    };
    /// The last move, if that filled a box.
    [[nodiscard]] const std::optional<Filling>& justFilled() const { return m_filled; }

    [[nodiscard]] std::optional<Turn> turn() const override;
    void apply(int move) override;
    [[nodiscard]] std::unique_ptr<Position> clone() const override;

private:
    std::array<Card, mostSeats> m_cards;
    std::size_t m_seats = 1;
    std::size_t m_seat = 0;
    DiceSet m_dice;
    DiceSet m_kept;
    int m_rollsLeft = rollsInTurn;
    std::optional<Filling> m_filled;
};

/// "Zoë put 12 in Fours.", and any bonus that it earned.
Message describeFilling(const Match& match, const FiveDicePosition::Filling& filling);

} // namespace parlour::five_dice

namespace parlour {

/// Five Dice's entry in the list of games.
const GameType& fiveDiceType();

} // namespace parlour
