#include "core/puzzles/puzzle_record.h"

#include <algorithm>
#include <map>

namespace parlour {

// A miss undoes three solved puzzles, so the two balance at three in four.
int PuzzleRecord::level() const {
    constexpr int stepsInLevel = 4;
    constexpr int stepsForMiss = -3;
    int steps = 0;
    int stepsForSolving = 2; // until the first miss, so that an adult soon leaves the child's puzzles
    for (const PuzzleTry& go : tries) {
        stepsForSolving = go.isSolved ? stepsForSolving : 1;
        steps = std::clamp(steps + (go.isSolved ? stepsForSolving : stepsForMiss), 0,
                           topLevel * stepsInLevel - 1);
    }
    return 1 + steps / stepsInLevel;
}

std::int64_t PuzzleRecord::solved() const {
    return std::ranges::count(tries, true, &PuzzleTry::isSolved);
}

std::vector<bool> PuzzleRecord::resultsOn(std::int64_t day) const {
    std::vector<bool> results;
    for (const PuzzleTry& go : tries) {
        if (go.day == day)
            results.push_back(go.isSolved);
    }
    return results;
}

std::vector<OwnChoice> PuzzleRecord::dueOn(std::int64_t day) const {
    constexpr std::int64_t growth = 4; // of the wait, each time that it is solved
    constexpr std::int64_t longestWait = 256;
    constexpr int mostMisses = 3; // running; then it rests, or it would take up every day
    constexpr std::int64_t rest = 16;
    struct Return {
        std::int64_t wait = 1;
        std::int64_t day = 0;
        int misses = 0;
    };
    std::map<OwnChoice, Return> returns;
    for (const PuzzleTry& go : tries) {
        if (go.own.matchId.empty())
            continue;
        Return& next = returns[go.own];
        next.wait = go.isSolved ? std::min(next.wait * growth, longestWait) : 1;
        next.misses = go.isSolved ? 0 : next.misses % mostMisses + 1;
        next.day = go.day + (next.misses == mostMisses ? rest : next.wait);
    }
    std::vector<OwnChoice> due;
    for (const auto& [choice, next] : returns) {
        if (next.day <= day)
            due.push_back(choice);
    }
    std::ranges::stable_sort(due, {}, [&](const OwnChoice& choice) {
        return std::pair(returns[choice].wait > 1, returns[choice].day);
    });
    return due;
}

} // namespace parlour
