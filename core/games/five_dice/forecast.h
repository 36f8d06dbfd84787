#pragma once

#include "core/games/five_dice/solver.h"
#include "core/games/five_dice/table_chances.h"

#include <unordered_map>

namespace parlour::five_dice {

/// The chances of winning if every seat plays on for its highest mean. No seat then heeds another, so each
/// card's points to come have a spread of their own, and the chances follow from comparing those.
class Forecast final : public TableChances {
public:
    /// Solves every card that can follow from those of @p position, which the @p means must know.
    Forecast(const FiveDicePosition& position, std::shared_ptr<const Means> means, const Progress& progress);

    [[nodiscard]] bool covers(const Position& position) const override;
    [[nodiscard]] TurnPlan planFor(const FiveDicePosition& position) const override;

protected:
    [[nodiscard]] std::vector<double> betweenTurns(const FiveDicePosition& position) const override;

private:
    using Spread = std::vector<double>; // the chance of each number of points to come

    const Spread& solveFrom(const Prospect& card, const Progress& progress);

    std::shared_ptr<const Means> m_means;
    std::unordered_map<std::uint32_t, Spread> m_spreads; // by keyOf()
};

} // namespace parlour::five_dice
