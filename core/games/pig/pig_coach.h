#pragma once

#include "core/games/coach.h"
#include "core/games/pig/pig.h"
#include "core/games/pig/pig_solver.h"

namespace parlour {

/// Best play in Pig. A position's value is the chance of winning.
class PigCoach final : public Coach {
public:
    /// Solves the game, in some milliseconds.
    explicit PigCoach(int goal, const Progress& progress = {}) : m_best(solvePig(goal, progress)) {}

    /// The chances at the start of each turn.
    [[nodiscard]] const PigChances& chances() const { return m_best; }
    /// The least total at risk on which it is best to hold; nothing if it is best to go for the goal.
    [[nodiscard]] std::optional<int> holdsFrom(int score, int other) const;

    [[nodiscard]] double value(const Position& position, std::size_t seat) const override;
    [[nodiscard]] Scale scale() const override;
    [[nodiscard]] Message nameOf(int action) const override;
    [[nodiscard]] Message situation(const Position& position) const override;
    [[nodiscard]] Message recount(const Position& position, int action) const override;
    [[nodiscard]] std::optional<Explanation> explain(const Position& position, int action,
                                                     const WinChances* ending) const override;

private:
    PigChances m_best;
};

} // namespace parlour
