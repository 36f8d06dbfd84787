#pragma once

#include "core/chance/dice.h"
#include "core/games/game_type.h"

/// @file
/// Fruit Dice: one to six players take turns to roll a die, ten rolls each. A 6 wins 10 points, a 5 wins
/// 10 and an apple, a 2 or 4 wins 5, and a 1 or 3 loses 15. Most points wins.

namespace parlour {

/// One player's game of Fruit Dice.
class FruitDiceGame {
public:
    static constexpr std::size_t rollsEach = 10; ///< How long a game is.

    FruitDiceGame() = default;
    /// The game after these faces. Throws an Error for one that a die does not have.
    explicit FruitDiceGame(const std::vector<int>& faces);

    /// What @p face adds to the points.
    static int prize(int face);

    /// Rolls the die and says what was won or lost.
    Message play(Random& random);
    /// Counts a roll of @p face and says what it won or lost, as play() does.
    Message replay(int face);

    /// May be below zero.
    [[nodiscard]] int getPoints() const { return m_points; }
    /// One for each 5.
    [[nodiscard]] int getApples() const { return m_apples; }
    /// How often @p face has come up.
    [[nodiscard]] int getCount(int face) const { return m_counts.at(static_cast<std::size_t>(face - 1)); }
    /// The face of the latest roll; 0 before the first.
    [[nodiscard]] int getLastFace() const { return m_lastFace; }
    /// The points, the apples and all six counts.
    [[nodiscard]] Message toString() const;

private:
    void registerRoll(int face);
    [[nodiscard]] Message getMessage() const;

    Die m_die;
    int m_points = 0;
    int m_apples = 0;
    int m_lastFace = 0;
    std::array<int, 6> m_counts{};
};

/// The seat that rolls next.
std::size_t fruitDiceTurn(const Match& match);
/// Who won a finished match, or how the one player did.
Message fruitDiceResult(const Match& match);
/// Fruit Dice's entry in the list of games.
const GameType& fruitDiceType();

} // namespace parlour
