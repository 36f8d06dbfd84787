// Prints the median seconds that the engine alone takes over the dice given as its argument.

#include "core/odds/distribution.h"
#include "tests/benchmarks/timing.h"

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "Usage: odds_timer DICE\n";
        return 2;
    }
    std::cout << medianMilliseconds([&] { parlour::exactOdds(parlour::parseNotation(argv[1])); }, 31) / 1000
              << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
