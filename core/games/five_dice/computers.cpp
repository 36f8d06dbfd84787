#include "core/games/five_dice/computers.h"

#include "core/games/five_dice/turn_plan.h"

namespace parlour::five_dice {
namespace {

/// Keeps the commonest face until a box would score enough, but mostly forgets its third roll. Then it fills
/// the box that scores most.
int playGently(const Position& position, Random& random) {
    constexpr int enough = 25;
    const auto& game = FiveDicePosition::of(position);
    const Prospect& card = game.moversCard().prospect;
    const DiceSet roll = game.dice();
    const Box highest = std::ranges::max(
        allBoxes, {}, [&](Box box) { return card.isOpen(box) ? card.pointsFor(roll, box) : -1; });
    const int face =
        std::ranges::max(roll.faces(), {}, [&](int each) { return std::pair(roll.count(each), each); });
    const bool isContent = roll.count(face) == diceCount || card.pointsFor(roll, highest) >= enough;
    if (isContent || game.rollsLeft() == 0 || (game.rollsLeft() == 1 && random.below(3) > 0))
        return moveOf(highest);
    return moveOf(DiceSet::of(std::vector(roll.count(face), face)));
}

/// Gets the most out of this turn, with no thought for the next.
int playSharply(const Position& position, Random& /*random*/) {
    const auto& game = FiveDicePosition::of(position);
    const TurnPlan plan(game.moversCard().prospect, [](const Prospect&) { return 0.0; });
    return plan.bestMove(game.dice(), game.rollsLeft());
}

} // namespace

std::vector<ComputerPlayer> computers() {
    return {{Skill::Gentle, playGently}, {Skill::Sharp, playSharply}, {Skill::Perfect}};
}

} // namespace parlour::five_dice
