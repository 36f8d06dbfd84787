#include "core/games/five_dice/patterns.h"

#include "core/games/five_dice/five_dice.h"

namespace parlour::five_dice {

std::vector<PatternChance> patternChances(const Prospect& card, DiceSet kept) {
    const std::array asItLies{Chance{moveOf(kept)}};
    const std::span<const Chance> rolls = kept.size() < diceCount ? rollsAfter(kept) : asItLies;
    std::vector<PatternChance> chances;
    for (const Box box : {ThreeAlike, FourAlike, FullHouse, ShortRun, LongRun, FiveAlike}) {
        chances.push_back({box, 0, waysToFall(diceCount - kept.size())});
        for (const Chance& roll : rolls)
            chances.back().ways += card.pointsFor(diceOf(roll.move), box) > 0 ? roll.weight : 0;
    }
    return chances;
}

} // namespace parlour::five_dice
