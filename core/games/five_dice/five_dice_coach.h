#pragma once

#include "core/games/coach.h"
#include "core/games/five_dice/solver.h"
#include "core/games/five_dice/turn_plan.h"
#include "core/odds/tally.h"

#include <mutex>

namespace parlour::five_dice {

/// Best play in Five Dice. A position's value is the mean final score, whatever the other seats have; the
/// chances of winning come from solveChances().
class FiveDiceCoach final : public Coach {
public:
    /// Solves the game.
    explicit FiveDiceCoach(const Solving& task = {}, const Progress& progress = {})
        : m_means(std::make_shared<Means>(solve(task, progress))),
          m_kernel(task.kernel.playTurn ? task.kernel : kernelsHere().back()) {}

    /// The final scores of that many @p games of best play. It takes about a second for 10,000.
    [[nodiscard]] Tally simulate(int games, Random random, const Progress& progress = {}) const;

    [[nodiscard]] double value(const Position& position, std::size_t seat) const override;
    [[nodiscard]] Scale scale() const override;
    [[nodiscard]] Message nameOf(int action) const override;
    [[nodiscard]] Message situation(const Position& position) const override;
    [[nodiscard]] Message recount(const Position& position, int action) const override;
    [[nodiscard]] Message nameIn(const Position& position, int action) const override;
    [[nodiscard]] std::optional<Explanation> explain(const Position& position, int action,
                                                     const WinChances* ending) const override;
    [[nodiscard]] Stage stageOf(const Position& position) const override;
    [[nodiscard]] std::shared_ptr<const WinChances> solveChances(const Position& position,
                                                                 const Progress& progress) const override;

private:
    std::shared_ptr<const Means> m_means;
    Kernel m_kernel;
    mutable std::mutex m_guard;
    mutable std::optional<TurnPlan> m_lastPlan; // a hint or a review asks about one turn many times over
};

/// "250 beats about 34 in 100 perfect games.", going by the final scores of some @p perfectGames.
Message describeStanding(std::int64_t score, const Tally& perfectGames);

} // namespace parlour::five_dice
