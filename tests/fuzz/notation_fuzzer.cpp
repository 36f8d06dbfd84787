// Any text is either refused, or is dice that read back the same and roll only totals that have a chance.

#include "core/chance/rollable.h"
#include "core/odds/distribution.h"

using namespace parlour;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Notation dice;
    try {
        dice = parseNotation(std::string(data, data + size));
    } catch (const NotationError&) {
        return 0;
    }
    const auto rollable = makeRollable(dice.text);
    Random random(size);
    rollable->roll(random);
    const std::int64_t total = rollable->getScore();
    if (parseNotation(rollable->getNotation()) != dice || total < dice.lowest() || total > dice.highest())
        std::abort();
    if (dice.highest() - dice.lowest() < 500 && exactOddsSteps(dice) < 1e6) {
        const Distribution odds = exactOdds(dice);
        if (odds.waysBetween(total, total) == 0 ||
            odds.waysBetween(dice.lowest(), dice.highest()) != odds.outOf)
            std::abort();
    }
    return 0;
}
