#pragma once

#include "core/games/game_type.h"
#include "core/text/error.h"

namespace parlour {

/// A move that the rules do not allow.
class IllegalMove : public Error {
public:
    /// @p seat counts from 0.
    IllegalMove(Message reason, std::size_t seat) : Error(std::move(reason)), m_seat(seat) {}

    /// Whose move it was.
    [[nodiscard]] std::size_t seat() const { return m_seat; }

private:
    std::size_t m_seat;
};

/// A match under its rules: the one path by which tabs, computers, imports, reviews and tests make moves.
///
/// A game written for version 1.0 has no position() and no choices. The adapter in core/compat/ makes its
/// moves, and they are not checked.
class Play {
public:
    /// Is shown each move of a replay, and the position before it.
    using Watcher = std::function<void(const Position& before, int move)>;

    /// Replays @p match. Throws IllegalMove, or an Error for a setup that the game does not have.
    Play(const GameType& type, Match match, const Watcher& watcher = {});
    /// Starts from a @p first position that the setup of @p match only names, such as that of a user's
    /// design.
    Play(std::unique_ptr<Position> first, const GameType& type, Match match);

    /// The match so far. Its scores are as they were given, until Rules::settle works them out.
    [[nodiscard]] const Match& match() const { return m_match; }
    /// Where it stands.
    [[nodiscard]] const Position& position() const { return *m_position; }
    /// Nothing once it is over.
    [[nodiscard]] const std::optional<Turn>& turn() const { return m_turn; }

    /// Takes one of Turn::actions(), and lets chance finish the move. Throws IllegalMove for any other.
    void act(int action, Random& random);
    /// Takes any action, each as likely.
    void actAtRandom(Random& random);
    /// Makes one move that was chosen or drawn elsewhere. Throws IllegalMove.
    void make(int move);

private:
    void replay(const Watcher& watcher);
    void roll(Random& random);
    void advance(int move, std::size_t number);
    void findTurn();

    const GameType* m_type;
    Match m_match;
    std::unique_ptr<Position> m_position;
    std::optional<Turn> m_turn;
};

/// @p match as it stood after that many @p moves, in play again and with no scores worked out.
Match matchUpTo(const GameType& type, const Match& match, std::size_t moves);

/// @p match without its last move, if its game allows that: the move must be a person's choice, and neither
/// chance nor the end of the match may have followed it.
std::optional<Match> takenBack(const GameType& type, const Match& match);

} // namespace parlour
