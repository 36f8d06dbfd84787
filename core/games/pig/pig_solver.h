#pragma once

#include "core/text/progress.h"

#include <functional>
#include <vector>

/// @file
/// Exact chances in Pig. Only the start of each turn is stored, since the rest of a turn follows from those
/// in one short pass.

namespace parlour {

/// The chance that a player holds, with that score, against that one, with that much at risk.
using PigStrategy = std::function<double(int score, int other, int atRisk)>;

/// One player's chance of winning at the start of their turn, for every pair of scores.
class PigChances {
public:
    /// All zero.
    explicit PigChances(int goal) : m_goal(goal), m_chances(static_cast<std::size_t>(goal) * goal) {}

    /// The points that win.
    [[nodiscard]] int goal() const { return m_goal; }
    /// With @p score against @p other.
    [[nodiscard]] double at(int score, int other) const { return m_chances[score * m_goal + other]; }
    /// For the solver.
    double& at(int score, int other) { return m_chances[score * m_goal + other]; }

private:
    int m_goal;
    std::vector<double> m_chances;
};

/// The chance of winning by rolling, and by holding.
struct PigChoice {
    double roll = 0; ///< And playing best from there.
    double hold = 0; ///< 0 while nothing is at risk.
};

/// The chances when both play their best.
PigChances solvePig(int goal, const Progress& progress = {});
/// Both choices for each total at risk, from 0 up, given the chances of solvePig().
std::vector<PigChoice> choicesOfTurn(const PigChances& best, int score, int other);
/// The chances of a player who follows @p first against one who follows @p second, and the reverse.
std::pair<PigChances, PigChances> solveDuel(int goal, const PigStrategy& first, const PigStrategy& second,
                                            const Progress& progress = {});

} // namespace parlour
