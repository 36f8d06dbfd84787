#include "core/games/five_dice/table_chances.h"

namespace parlour::five_dice {

std::vector<double> TableChances::at(const Position& position) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    std::vector<double> chances = game.rollsLeft() == rollsInTurn ? betweenTurns(game) : withinTurn(game);
    constexpr double rounding = 1e-13; // or a sure win would be shown as nearly sure
    for (double& chance : chances)
        chance = chance < rounding ? 0 : chance > 1 - rounding ? 1 : chance;
    return chances;
}

std::vector<double> TableChances::withinTurn(const FiveDicePosition& game) const {
    const TurnPlan plan = planFor(game);
    const std::vector<double> outcomes = plan.outcomes(game.dice(), game.rollsLeft());
    std::vector<double> chances(game.seats());
    for (std::size_t step = 0; step < outcomes.size(); ++step) {
        if (outcomes[step] == 0)
            continue;
        const std::vector<double> after = betweenTurns(plan.steps()[step].from(game));
        for (std::size_t seat = 0; seat < chances.size(); ++seat)
            chances[seat] += outcomes[step] * after[seat];
    }
    return chances;
}

TurnPlan TableChances::planFor(const FiveDicePosition& position) const {
    return TurnPlan::aimingAt(position.moversCard().prospect, [&](const Step& step) {
        return betweenTurns(step.from(position))[position.seat()];
    });
}

} // namespace parlour::five_dice
