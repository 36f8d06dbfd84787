// The Learner over standard input and output, for tournaments. docs/learner.md gives the protocol.

#include "core/games/rock_paper_scissors/learner/learner.h"

#include <iostream>
#include <sstream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

using namespace parlour;

int main() try {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    constexpr std::string_view letters = "RPS";
    Learner learner;
    Random random(0);
    std::optional<Hand> own;
    for (std::string line; std::getline(std::cin, line);) {
        std::string command;
        std::string argument;
        std::istringstream(line) >> command >> argument;
        const std::size_t hand = argument.size() == 1 ? letters.find(argument) : std::string_view::npos;
        if (command == "new" && !argument.empty()) {
            learner = Learner();
            random = Random(std::strtoull(argument.c_str(), nullptr, 10));
            own.reset();
        } else if (command == "move") {
            own = own ? own : learner.pick(random);
            std::cout << letters[static_cast<int>(*own) - 1] << std::endl;
        } else if (command == "played" && hand < 3) {
            own = allHands[hand];
        } else if (command == "saw" && hand < 3 && own) {
            learner.observe({allHands[hand], *own});
            own.reset();
        } else if (!command.empty()) {
            std::cerr << "rps_engine: expected new SEED, move, played X, or saw X after a move, but got: "
                      << line << '\n';
            return 2;
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
