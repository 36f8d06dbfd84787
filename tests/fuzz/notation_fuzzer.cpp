// Any text is either refused, or is dice that read back the same and roll only totals that have a chance.

#include "core/chance/rollable.h"
#include "core/odds/formula_odds.h"

#include <cmath>

using namespace parlour;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Formula dice;
    std::unique_ptr<Rollable> rollable;
    try {
        dice = parseFormula(std::string(data, data + size));
        Random random(size);
        (rollable = makeRollable(dice.text))->roll(random);
    } catch (const Error&) {
        return 0;
    }
    const std::int64_t total = rollable->getScore();
    const Range range{std::llround(dice.bounds().lowest), std::llround(dice.bounds().highest)};
    if (parseFormula(rollable->getNotation()).usualText() != dice.usualText() || !range.contains(total))
        std::abort();
    if (range.highest - range.lowest < 5000 && exactOddsSteps(dice) < 1e6) {
        const Distribution odds = exactOdds(dice);
        const std::int64_t simulated = simulate(dice, {1, size, 1}).entries().front().first;
        if (odds.waysBetween(total, total) == 0 || odds.waysBetween(simulated, simulated) == 0 ||
            odds.waysBetween(range.lowest, range.highest) != odds.outOf)
            std::abort();
    }
    return 0;
}
