// Measures the Learner against every sparring partner and, given their file, against recorded people.
// Exits with 1 if a target is missed.

#include "core/games/rock_paper_scissors/learner/learner.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "tests/learner/recorded_people.h"
#include "tests/learner/sparring.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>

using namespace parlour;
using namespace parlour::test;

namespace {

std::size_t bytesAllocated = 0;

/// A copy allocates just what the original holds.
std::size_t bytesHeldBy(const Learner& learner) {
    const std::size_t before = bytesAllocated;
    const auto copy = std::make_unique<Learner>(learner);
    return bytesAllocated - before;
}

} // namespace

void* operator new(std::size_t bytes) {
    bytesAllocated += bytes;
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1)))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

int main(int argc, char** argv) try {
    bool missed = false;
    const auto judge = [&](bool met) {
        missed = missed || !met;
        return met ? "" : "MISSED";
    };
    for (const auto& partners : {ruleFollowers(), predictors()}) {
        for (const Partner& partner : partners) {
            const Sparring result = spar(partner, 20);
            const bool isRule =
                partner.kind == Partner::Kind::Cycle || partner.kind == Partner::Kind::NoisyRule;
            std::printf("%-20s %-28s %5.0f ± %.0f", partner.family.c_str(), partner.name.c_str(),
                        result.score, result.noise);
            if (isRule)
                std::printf("  %3.0f%% of the best", 100 * result.score / result.bestScore);
            std::printf("  %s\n", judge(meetsTarget(partner, result)));
        }
    }

    constexpr int strangers = 100;
    double total = 0;
    double worst = 1000;
    bool isUnbeaten = true;
    for (int seed = 0; seed < strangers; ++seed) {
        const Partner partner = stranger(seed);
        const Sparring result = spar(partner, 4);
        total += result.score;
        worst = std::min(worst, result.score);
        isUnbeaten = isUnbeaten && meetsTarget(partner, result);
    }
    std::printf("%d strangers: %.0f on average, %.0f at worst  %s\n", strangers, total / strangers, worst,
                judge(isUnbeaten));

    constexpr int moves = 200'000;
    Learner learner;
    Random random(1);
    const std::size_t bytesAtFirst = bytesHeldBy(learner);
    const auto start = std::chrono::steady_clock::now();
    for (int move = 0; move < moves; ++move)
        learner.observe({randomHand(random), learner.pick(random)});
    const double each =
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / moves;
    std::printf("%.1f µs a move  %s\n", each, judge(each <= 50));
    const std::size_t bytesAtLast = bytesHeldBy(learner);
    std::printf("%zu bytes at first, %zu after %d moves  %s\n", bytesAtFirst, bytesAtLast, moves,
                judge(bytesAtFirst > 0 && bytesAtLast <= bytesAtFirst));

    if (argc > 1) {
        const Replay people = replay(readRecordedMatches(argv[1]));
        std::printf("People: %.3f overall, %.3f in the first 30 rounds  %s\n", people.overall,
                    people.firstThirty, judge(people.overall >= 0.30 && people.firstThirty >= 0.17));
    }
    return missed;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
