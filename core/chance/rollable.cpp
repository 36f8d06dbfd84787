#include "core/chance/rollable.h"

#include "core/chance/dice.h"
#include "core/chance/dice_expression.h"

namespace parlour {

std::unique_ptr<Rollable> makeRollable(std::string_view notation) {
    const Formula parsed = parseFormula(notation);
    if (parsed.pools.size() == 1) {
        const int count = parsed.pools.front().dice.count;
        const int sides = static_cast<int>(parsed.pools.front().dice.faces.size());
        if (parsed.text == Die(sides).getNotation())
            return std::make_unique<Die>(sides);
        if (parsed.text == PairOfDice(sides).getNotation())
            return std::make_unique<PairOfDice>(sides);
        if (parsed.text == MultipleDice(count, sides).getNotation())
            return std::make_unique<MultipleDice>(count, sides);
    }
    return std::make_unique<DiceExpression>(parsed);
}

} // namespace parlour
