#pragma once

#include "core/chance/random.h"

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace parlour {

struct Match;

/// A move that chance can make.
struct Chance {
    int move = 0;   ///< In the game's own numbering.
    int weight = 1; ///< How likely it is, beside the others.
};

/// The action of rolling, dropping or drawing. It is not stored: the move that chance then makes shows it.
inline constexpr int leaveToChance = std::numeric_limits<int>::min();

/// Who is to move, and what can happen.
struct Turn {
    std::size_t seat = 0;                 ///< Whose move it is, and under whom it is stored.
    std::vector<int> choices = {};        ///< The moves that the seat may choose.
    std::span<const Chance> chances = {}; ///< What chance may do. It is valid as long as the position.
    bool isMidMove = false;               ///< Whether chance goes on at once, as with the second of two dice.

    /// What the seat can do: leaveToChance if there are chances, then the choices.
    [[nodiscard]] std::vector<int> actions() const;
    /// Whether @p move is among the choices or the chances.
    [[nodiscard]] bool allows(int move) const;
};

/// A game's rules, as they apply at one moment of a match.
class Position {
public:
    virtual ~Position() = default;

    /// Nothing once the match is over.
    [[nodiscard]] virtual std::optional<Turn> turn() const = 0;
    /// Goes on to what follows from a @p move that turn() allows.
    virtual void apply(int move) = 0;
    /// A copy, for looking ahead.
    [[nodiscard]] virtual std::unique_ptr<Position> clone() const = 0;

    /// Several of chance's moves, where those are better drawn together. Without any, Play draws one by the
    /// weights.
    [[nodiscard]] virtual std::vector<int> drawAtOnce(Random& /*random*/) const { return {}; }
    /// Adds to a match that has just ended whatever could not be worked out from its stored moves.
    virtual void record(Match& /*match*/) const {}

    /// What would follow from @p move.
    [[nodiscard]] std::unique_ptr<Position> after(int move) const;
};

/// The rules of a game that always has that many @p moves, and whose turns do not depend on what has
/// happened.
/// @p turnOf is given the number of moves so far.
std::unique_ptr<Position> fixedCourse(std::size_t moves, std::function<Turn(std::size_t)> turnOf);

/// One of the @p chances, by their weights; nothing if there are none.
std::optional<int> drawMove(std::span<const Chance> chances, Random& random);

/// Each of the @p moves as likely as the others.
std::vector<Chance> evenChances(const std::vector<int>& moves);

} // namespace parlour
