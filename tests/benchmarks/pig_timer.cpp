// Prints the median seconds that solving Pig to 100 takes, then a line for each pair of scores with the
// chances by rolling and by holding for every total at risk.

#include "core/games/pig/pig_solver.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

using namespace parlour;

int main() try {
    constexpr int goal = 100;
    std::vector<double> times;
    PigChances best(goal);
    while (times.size() < 11) {
        const auto start = std::chrono::steady_clock::now();
        best = solvePig(goal);
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    std::printf("%f\n", times[times.size() / 2]);
    for (int scores = 0; scores < goal * goal; ++scores) {
        for (const PigChoice& choice : choicesOfTurn(best, scores / goal, scores % goal))
            std::printf("%.14f %.14f ", choice.roll, choice.hold);
        std::printf("\n");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
