#include "core/games/pig/pig_solver.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlour {
namespace {

/// A chance of winning, and how fast it falls as the opponent's chance after a 1 rises.
struct Line {
    double value = 1;
    double slope = 0;
};

/// Works back through one turn, from the goal to nothing at risk. `holds(atRisk, choice)` is the chance of
/// holding.
template <class Holds>
Line playTurn(const PigChances& theirs, int score, int other, Holds holds) {
    const double afterOne = 1 - theirs.at(other, score);
    std::array<Line, 6> ahead{}; // with 1 to 6 more at risk
    for (int atRisk = theirs.goal() - score - 1; atRisk >= 0; --atRisk) {
        const PigChoice choice{
            (afterOne + ahead[5].value + ahead[4].value + ahead[3].value + ahead[2].value + ahead[1].value) /
                6,
            atRisk == 0 ? 0 : 1 - theirs.at(other, score + atRisk)};
        const double slope =
            (1 + ahead[5].slope + ahead[4].slope + ahead[3].slope + ahead[2].slope + ahead[1].slope) / 6;
        const double share = holds(atRisk, choice);
        ahead = {Line{choice.roll + share * (choice.hold - choice.roll), (1 - share) * slope},
                 ahead[0],
                 ahead[1],
                 ahead[2],
                 ahead[3],
                 ahead[4]};
    }
    return ahead[0];
}

double holdsIfBetter(const PigChoice& choice) {
    return choice.hold > choice.roll ? 1 : 0;
}

/// Scores never fall, so high ones are settled first. That leaves two unknowns at a time, each player's
/// chance at these scores, which depend on each other through the 1. They do so along straight lines, which
/// Newton's method meets in a step or two.
template <class FirstTurn, class SecondTurn>
void solve(PigChances& first, PigChances& second, FirstTurn firstTurn, SecondTurn secondTurn,
           const Progress& progress) {
    constexpr int mostSteps = 100;
    const int goal = first.goal();
    for (int score = goal - 1; score >= 0; --score) {
        progress.report(1 - 1.0 * score / goal);
        for (int other = &first == &second ? score : goal - 1; other >= 0; --other) {
            double& mine = first.at(score, other);
            double& theirs = second.at(other, score);
            mine = first.at(score, std::min(other + 1, goal - 1));
            theirs = second.at(std::min(other + 1, goal - 1), score);
            for (int step = 0; step < mostSteps; ++step) {
                const Line one = firstTurn(score, other);
                const Line two = secondTurn(other, score);
                const double myError = one.value - mine;
                const double theirError = two.value - theirs;
                if (std::abs(myError) + std::abs(theirError) < 1e-14)
                    break;
                const double scale = 1 / (1 - one.slope * two.slope);
                const double next = theirs + (theirError - two.slope * myError) * scale;
                mine += (myError - one.slope * theirError) * scale;
                theirs = next;
            }
        }
    }
}

} // namespace

PigChances solvePig(int goal, const Progress& progress) {
    PigChances best(goal);
    const auto turn = [&best](int score, int other) {
        return playTurn(best, score, other,
                        [](int, const PigChoice& choice) { return holdsIfBetter(choice); });
    };
    solve(best, best, turn, turn, progress);
    return best;
}

std::vector<PigChoice> choicesOfTurn(const PigChances& best, int score, int other) {
    std::vector<PigChoice> choices(best.goal() - score);
    playTurn(best, score, other,
             [&](int atRisk, const PigChoice& choice) { return holdsIfBetter(choices[atRisk] = choice); });
    return choices;
}

std::pair<PigChances, PigChances> solveDuel(int goal, const PigStrategy& first, const PigStrategy& second,
                                            const Progress& progress) {
    std::pair chances{PigChances(goal), PigChances(goal)};
    const auto turnOf = [](const PigStrategy& strategy, const PigChances& theirs) {
        return [&](int score, int other) {
            return playTurn(theirs, score, other, [&](int atRisk, const PigChoice&) {
                return atRisk == 0 ? 0 : strategy(score, other, atRisk);
            });
        };
    };
    solve(chances.first, chances.second, turnOf(first, chances.second), turnOf(second, chances.first),
          progress);
    return chances;
}

} // namespace parlour
