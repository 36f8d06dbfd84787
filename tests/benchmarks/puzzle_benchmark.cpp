// Has simulated players do five puzzles a day, and play a game every third day. Prints the share that each
// solves once their level has settled, and exits with 1 unless that is about three in four.

#include "core/storage/database.h"
#include "core/storage/player_store.h"
#include "tests/support/simulated_player.h"

#include <chrono>
#include <iomanip>
#include <iostream>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int daysToSettle = 20;
constexpr int days = 220;

struct Share {
    int solved = 0;
    int tried = 0;

    void add(bool isSolved) {
        solved += isSolved;
        ++tried;
    }
    [[nodiscard]] double percent() const { return 100.0 * solved / tried; }
};

/// The same player at one level for ever, with none of their own choices.
double percentAtLevel(SimulatedPlayer solver, const Player& player, int level) {
    Share share;
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        for (const GameType* type : gamesWithPuzzles())
            share.add(solver.triesAt(makeChoicePuzzle(*type, player, level, random).value()));
        share.add(solver.triesAt(makeQuestionPuzzle(level, round, random).value()));
    }
    return share.percent();
}

bool follow(Database& database, const char* name, SimulatedPlayer solver) {
    Player player(name, "");
    player.setId(PlayerStore(database).add(player));
    const std::vector<const GameType*> games = gamesWithPuzzles();
    PuzzleRecord record;
    Share settled;
    Share own;
    double levels = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int day = 0; day < days; ++day) {
        if (day % 3 == 0)
            static_cast<void>(
                MatchStore(database).save(solver.play(*games[day % games.size()], player), day + 1));
        for (std::size_t number = 0; number < PuzzleRecord::inADay; ++number) {
            const Puzzle puzzle = nextPuzzle(HistoryStore(database), player, record, day);
            const PuzzleTry& go = record.tries.emplace_back(tryOf(puzzle, day, solver.triesAt(puzzle)));
            if (day < daysToSettle)
                continue;
            settled.add(go.isSolved);
            levels += record.level();
            if (!go.own.matchId.empty())
                own.add(go.isSolved);
        }
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::cout << std::fixed << std::setprecision(1) << name << ": solved " << settled.percent() << "% of "
              << settled.tried << " at a mean level of " << levels / settled.tried << "; " << own.percent()
              << "% of " << own.tried << " own choices; at the first level "
              << percentAtLevel(solver, player, 1) << "%, at the top "
              << percentAtLevel(solver, player, PuzzleRecord::topLevel) << "%; "
              << time.count() / static_cast<double>(record.tries.size()) << " ms a puzzle\n";
    return std::abs(settled.percent() - 75) <= 5;
}

} // namespace

int main() try {
    Database database(Database::inMemory);
    const std::array met{follow(database, "Weak", {1.5, 0.75}), follow(database, "Middling", {1, 0.85}),
                         follow(database, "Strong", {0.5, 0.93})};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
