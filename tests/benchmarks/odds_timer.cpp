// Prints the median seconds that the engine alone takes over the dice given as its argument.

#include "core/odds/distribution.h"

#include <algorithm>
#include <chrono>
#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "Usage: odds_timer DICE\n";
        return 2;
    }
    std::vector<double> seconds;
    while (seconds.size() < 31) {
        const auto start = std::chrono::steady_clock::now();
        parlour::exactOdds(parlour::parseNotation(argv[1]));
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(seconds.begin(), seconds.end());
    std::cout << seconds[seconds.size() / 2] << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
