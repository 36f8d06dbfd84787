#pragma once

#include "core/games/coach.h"
#include "core/games/five_dice/turn_plan.h"

namespace parlour::five_dice {

/// What the solvers for the chance of winning share. Each knows the chances between turns, and those within a
/// turn follow from its plan.
class TableChances : public WinChances {
public:
    [[nodiscard]] std::vector<double> at(const Position& position) const final;

    /// How the mover of an unfinished @p position plays the turn: for the highest chance, unless a solver
    /// says otherwise.
    [[nodiscard]] virtual TurnPlan planFor(const FiveDicePosition& position) const;

protected:
    /// As at(), at the start of a turn or the end of the game.
    [[nodiscard]] virtual std::vector<double> betweenTurns(const FiveDicePosition& position) const = 0;

private:
    [[nodiscard]] std::vector<double> withinTurn(const FiveDicePosition& game) const;
};

} // namespace parlour::five_dice
