// Derives the Learner's table of what people do, and prints it as core's people_table.cpp.

#include "tests/learner/recorded_people.h"

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "Usage: people_table MATCHES\n";
        return 2;
    }
    std::cout
        << R"(// Written by tests/learner/people_table.cpp. The counts come from the matches of Erik Brockbank and Edward
// Vul (2024), Cognitive Psychology 151:101654, released under CC0.

#include "core/games/rock_paper_scissors/learner/people.h"

const parlour::learner::PeopleTable& parlour::learner::peopleTable() {
    static constexpr PeopleTable table{{)";
    for (const auto& row : parlour::test::countThrows(parlour::test::readRecordedMatches(argv[1])))
        std::cout << '{' << row[0] << ", " << row[1] << ", " << row[2] << "}, ";
    std::cout << "}};\n    return table;\n}\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
