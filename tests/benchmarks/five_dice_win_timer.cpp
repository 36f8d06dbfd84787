// Prints "NAME FIGURE" lines for five_dice_win_benchmark.py: the slowest solves, in milliseconds, and how
// Perfect fares against a Perfect that plays for the mean to the end.
#include "core/coach/review.h"
#include "core/games/five_dice/five_dice_coach.h"
#include "core/games/rules.h"
#include "tests/benchmarks/timing.h"

#include <cmath>
#include <cstdio>

using namespace parlour;
using namespace parlour::five_dice;

namespace {

using Stage = Coach::Stage;

Play seat(const std::vector<Skill>& skills) {
    Match match = fiveDiceType().newMatch("");
    for (const Skill skill : skills)
        match.seat(computerId(skill, match.seats.size()), computerName(skill));
    return {fiveDiceType(), match};
}

/// The computers are drawn by lot, since each leaves other boxes open.
void printSlowest(const char* name, std::size_t seats, Stage stage, const Coach& coach) {
    Random random(seats);
    std::vector<std::pair<double, FiveDicePosition>> solves;
    while (solves.size() < 1000) {
        std::vector<Skill> skills(seats);
        std::ranges::generate(skills, [&] { return fiveDiceType().computers.at(random.below(3)).skill; });
        Play play = seat(skills);
        while (coach.stageOf(play.position()) != stage)
            play.act(computerAction(fiveDiceType(), play, &coach, random).value(), random);
        solves.emplace_back(milliseconds([&] { std::ignore = coach.solveChances(play.position(), {}); }),
                            FiveDicePosition::of(play.position()));
    }
    std::ranges::sort(solves, std::greater(), [](const auto& solve) { return solve.first; });
    double slowest = 0; // timed again, since one run may have been interrupted
    for (const auto& solve : std::span(solves).first(10))
        slowest = std::max(slowest,
                           medianMilliseconds([&] { std::ignore = coach.solveChances(solve.second, {}); }));
    std::printf("%s-slowest %f\n%s-median %f\n", name, slowest, name, solves[solves.size() / 2].first);
}

void printMean(const char* name, const std::vector<double>& shares) {
    double sum = 0;
    double squares = 0;
    for (const double share : shares) {
        sum += share;
        squares += share * share;
    }
    const auto games = static_cast<double>(shares.size());
    std::printf("%s %f\n%s-error %f\n", name, 100 * sum / games, name,
                100 * std::sqrt((squares / games - std::pow(sum / games, 2)) / games));
}

/// They take turns to start, so each enters the ending with a half on average. A half, plus the chance that
/// the other gives up there, thus has the same mean as the wins and far less noise.
void printShareOfWins(const std::shared_ptr<const Coach>& coach) {
    Random random(1);
    std::vector<double> counted;
    std::vector<double> expected;
    for (std::size_t game = 0; game < 20'000; ++game) {
        const std::size_t ours = game % 2;
        Play play = seat({Skill::Perfect, Skill::Perfect});
        MatchCoach known(coach);
        expected.push_back(0.5);
        while (play.turn()) {
            const Position& position = play.position();
            const bool isEnding = coach->stageOf(position) == Stage::Ending;
            if (isEnding)
                known.learn(position);
            if (play.turn()->seat == ours || play.turn()->actions().size() == 1) {
                play.act(
                    computerAction(fiveDiceType(), play, coach.get(), random, known.ending(position)).value(),
                    random);
                continue;
            }
            const int action = rankActions(*coach, position).front().action;
            expected.back() += isEnding ? known.advise(position).cost(action) : 0;
            play.act(action, random);
        }
        counted.push_back(known.chances(play.position())[ours]);
    }
    printMean("wins-counted", counted);
    printMean("wins-expected", expected);
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape)
    std::printf("means %f\n", medianMilliseconds([] { solve({.threads = 1}); }));
    const auto coach = std::make_shared<const FiveDiceCoach>();
    printSlowest("ending-for-two", 2, Stage::Ending, *coach);
    printSlowest("ending-for-six", mostSeats, Stage::Ending, *coach);
    printSlowest("half-way-for-six", mostSeats, Stage::HalfWay, *coach);
    printShareOfWins(coach);
}
