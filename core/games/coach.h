#pragma once

#include "core/games/position.h"
#include "core/text/message.h"

namespace parlour {

/// What a game supplies to be coached: the value of a position under best play, and words for its choices.
/// Hints, the tutor, the best computer and the review are built on this alone. Any thread may use it.
class Coach {
public:
    /// How values are shown.
    struct Scale {
        Message name;            ///< "%1’s chance of winning".
        Message amount;          ///< "%1 in 100".
        double factor = 1;       ///< What a value is multiplied by for that.
        bool isChance = false;   ///< Whether values run from 0 to 1, and are shared out among the seats.
        double costly = 0;       ///< The cost from which a tutor speaks up.
        int decimals = 0;        ///< The fewest with which an amount is shown.
        double rounding = 1e-11; ///< Of the solver. A smaller difference is no cost.
    };

    virtual ~Coach() = default;

    /// What @p position is worth to that @p seat, if everybody plays their best from there.
    [[nodiscard]] virtual double value(const Position& position, std::size_t seat) const = 0;
    /// How to show that.
    [[nodiscard]] virtual Scale scale() const = 0;
    /// One of Turn::actions(), as on its button: "Hold".
    [[nodiscard]] virtual Message nameOf(int action) const = 0;
    /// What the mover has to go on: "You have 31 against 40, with 9 at risk."
    [[nodiscard]] virtual Message situation(const Position& position) const = 0;
    /// That the mover took @p action there: "You held on 9, trailing 31 to 40."
    [[nodiscard]] virtual Message recount(const Position& position, int action) const = 0;
};

} // namespace parlour
