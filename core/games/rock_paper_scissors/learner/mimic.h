#pragma once

#include "core/games/rock_paper_scissors/learner/arrow.h"

#include <vector>

namespace parlour::learner {

/// Plays the part of an opponent who keeps many plans and follows whichever has been winning.
///
/// Such an opponent drops a plan as soon as we beat it, so the plan that fitted last is the wrong one to
/// expect. The Mimic keeps their scoreboard instead, for each plan in each of its three rotations, and learns
/// which plans they seem to have and over how many rounds they seem to judge them.
class Mimic {
public:
    /// For that many plans.
    explicit Mimic(std::size_t plans);

    /// The log-odds of the next throw.
    Arrow guess(const std::vector<Arrow>& plans);
    /// @p plans are those of the last guess().
    void learn(const std::vector<Arrow>& plans, int theirs, int ours);

private:
    /// One way in which they may be judging their plans.
    struct Scoreboard {
        bool countsWins; // or else how often a plan matched their throw
        float memory;
        float weight;
        float effort = 0;
        std::vector<Arrow> scores = {}; // along(turn) is the score of the plan, turned that far
    };

    std::vector<Scoreboard> m_scoreboards;
    std::array<std::vector<float>, 3> m_favour;  // for each turn of each plan, the log-odds that they have it
    std::array<std::vector<float>, 3> m_beliefs; // and the chance that they follow it now
    Arrow m_expected;
};

} // namespace parlour::learner
