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
    explicit Mimic(std::size_t plans) : m_records(plans) {}

    /// The log-odds of the next throw.
    Arrow guess(const std::vector<Arrow>& plans);
    /// @p plans are those of the last guess().
    void learn(const std::vector<Arrow>& plans, int theirs, int ours);

private:
    static constexpr std::size_t scoreboards = 6;

    struct Record {
        std::array<Arrow, scoreboards> scores{}; // along(turn) is the score of the plan, turned that far
        PerThrow favour{};                       // learnt log-odds that they have the plan, in each turn
        PerThrow belief{};                       // that they are following it now
    };

    std::vector<Record> m_records;
    std::array<float, scoreboards> m_weights{0.3F, 0.5F, 0.5F, 0.5F, 0.3F, 0.5F};
    std::array<float, scoreboards> m_efforts{};
    Arrow m_expected;
};

} // namespace parlour::learner
