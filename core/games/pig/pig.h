#pragma once

#include "core/games/game_type.h"

/// @file
/// Pig: two to six seats race to a goal. On a turn, roll a die as often as you dare. A 2 to 6 adds to the
/// total at risk, a 1 loses it, and holding banks it.

namespace parlour {

/// Where a game of Pig stands. Its moves are the faces 1 to 6, and hold.
class PigPosition final : public Position {
public:
    static constexpr int hold = 7;                  ///< The move that banks.
    static constexpr std::array goals{100, 50, 30}; ///< Those that matches are played to.
    static constexpr std::size_t mostSeats = 6;     ///< Only a game for two has a coach.
    static constexpr int highestGoal = 200;         ///< Of a position that is only asked about.

    /// A game for two, in which the first seat is to move. Throws an Error that says why, if no game can get
    /// there.
    explicit PigPosition(std::int64_t goal, std::int64_t score = 0, std::int64_t other = 0,
                         std::int64_t atRisk = 0);
    /// Before the first move of a game with that many @p seats.
    static PigPosition opening(std::int64_t goal, std::size_t seats);
    /// Where @p match has got to. Throws an Error if it breaks the rules.
    static PigPosition of(const Match& match);

    /// The points that win.
    [[nodiscard]] int goal() const { return m_goal; }
    /// What that @p seat has banked.
    [[nodiscard]] int score(std::size_t seat) const { return m_scores.at(seat); }
    /// The highest score among the seats that are not to move.
    [[nodiscard]] int bestOfOthers() const;
    /// The total of the turn so far.
    [[nodiscard]] int atRisk() const { return m_atRisk; }
    /// Whose turn it is or, at the end, who has won.
    [[nodiscard]] std::size_t seat() const { return m_seat; }
    /// Whether somebody has won.
    [[nodiscard]] bool isOver() const { return score(m_seat) >= m_goal; }

    /// What the last move was.
    struct LastMove {
        std::size_t seat = 0; ///< Who made it.
        int move = 0;         ///< 0 before the first.
        int face = 0;         ///< Of the last roll, which may have been the move before.
        int total = 0;        ///< What it left at risk, banked or lost.
    };
    /// For showing and telling.
    [[nodiscard]] const LastMove& last() const { return m_last; }

    [[nodiscard]] std::optional<Turn> turn() const override;
    void apply(int move) override;
    [[nodiscard]] std::unique_ptr<Position> clone() const override;

private:
    int m_goal;
    std::array<int, mostSeats> m_scores;
    std::size_t m_seats = 2;
    int m_atRisk;
    std::size_t m_seat = 0;
    LastMove m_last;
};

/// "Zoë rolled a 1 and lost 14!", for a @p match that has got to @p position; empty before the first move.
Message describeLastMove(const Match& match, const PigPosition& position);
/// "Zoë wins, 103 to 88!", or the winner alone among more than two, for a finished and settled match.
Message pigResult(const Match& match);
/// Pig's entry in the list of games.
const GameType& pigType();

} // namespace parlour
