// Prints the median seconds that solving Pig to 100 takes, then a line for each pair of scores with the
// chances by rolling and by holding for every total at risk.

#include "core/games/pig/pig_solver.h"
#include "tests/benchmarks/timing.h"

#include <cstdio>

using namespace parlour;

int main() try {
    constexpr int goal = 100;
    PigChances best(goal);
    std::printf("%f\n", medianMilliseconds([&] { best = solvePig(goal); }, 11) / 1000);
    for (int scores = 0; scores < goal * goal; ++scores) {
        for (const PigChoice& choice : choicesOfTurn(best, scores / goal, scores % goal))
            std::printf("%.14f %.14f ", choice.roll, choice.hold);
        std::printf("\n");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
