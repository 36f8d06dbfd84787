#include "core/puzzles/difficulty.h"

#include "core/puzzles/puzzle_record.h"

#include <algorithm>
#include <cmath>

namespace parlour {

bool solves(const Advice& advice, int action) {
    return advice.cost(action) < advice.scale.costly / 4 && !advice.losesLastChance(action);
}

double leadOfBest(const Advice& advice) {
    const auto wrong = std::ranges::find_if_not(
        advice.ranking, [&](const RankedAction& each) { return solves(advice, each.action); });
    return wrong == advice.ranking.end() ? 0 : advice.cost(wrong->action) / advice.scale.costly;
}

double leadAtLevel(int level) {
    constexpr double atFirst = 3;
    constexpr double atTop = 0.3;
    return atFirst * std::pow(atTop / atFirst, heightOf(level));
}

double heightOf(int level) {
    return (level - 1.0) / (PuzzleRecord::topLevel - 1);
}

} // namespace parlour
