#include "core/games/pig/strategies.h"

#include "core/games/play.h"

#include <numeric>

namespace parlour {

PigStrategy holdAt(int total) {
    return [total](int, int, int atRisk) { return atRisk >= total ? 1.0 : 0.0; };
}

PigStrategy steadyStrategy() {
    return holdAt(20);
}

PigStrategy gentleStrategy() {
    constexpr int leastWorthKeeping = 6;
    constexpr double whim = 0.4;
    return [](int, int, int atRisk) { return atRisk < leastWorthKeeping ? 0 : whim; };
}

PigStrategy perfectStrategy(const PigChances& best) {
    const int goal = best.goal();
    std::vector<bool> holds;
    for (int scores = 0; scores < goal * goal; ++scores) {
        for (const PigChoice& choice : choicesOfTurn(best, scores / goal, scores % goal))
            holds.push_back(choice.hold > choice.roll);
        holds.resize(static_cast<std::size_t>(scores + 1) * goal);
    }
    return [goal, holds = std::move(holds)](int score, int other, int atRisk) {
        return holds[(score * goal + other) * goal + atRisk] ? 1.0 : 0.0;
    };
}

int actBy(const PigStrategy& strategy, const Position& position, Random& random) {
    constexpr int steps = 1000;
    const auto& pig = static_cast<const PigPosition&>(position);
    const double chance =
        pig.atRisk() == 0 ? 0 : strategy(pig.score(pig.seat()), pig.bestOfOthers(), pig.atRisk());
    const bool holds = chance == 1 || (chance > 0 && random.below(steps) < chance * steps);
    return holds ? PigPosition::hold : leaveToChance;
}

double meanOfTurn(int total) {
    std::vector<double> means(total + 6); // by what is at risk
    std::iota(means.begin(), means.end(), 0);
    for (int atRisk = total - 1; atRisk >= 0; --atRisk)
        means[atRisk] = std::accumulate(means.begin() + atRisk + 2, means.begin() + atRisk + 7, 0.0) / 6;
    return means.front();
}

int simulateDuel(int goal, const PigStrategy& first, const PigStrategy& second, int games, Random& random,
                 const Progress& progress) {
    Match blank = pigType().newMatch(std::to_string(goal));
    blank.seats.resize(2);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        progress.report(1.0 * game / games);
        Play play(pigType(), blank);
        while (play.turn())
            play.act(actBy(play.turn()->seat == 0 ? first : second, play.position(), random), random);
        wins += static_cast<const PigPosition&>(play.position()).seat() == 0;
    }
    return wins;
}

} // namespace parlour
