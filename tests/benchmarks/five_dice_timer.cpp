// Prints "NAME FIGURE" lines for five_dice_benchmark.py: times in milliseconds, and what each computer
// scores.
#include "core/coach/review.h"
#include "core/games/five_dice/five_dice_coach.h"
#include "tests/benchmarks/timing.h"

#include <cmath>
#include <cstdio>

using namespace parlour;
using namespace parlour::five_dice;

namespace {

constexpr int games = 100'000;

Play playThrough(Skill skill, std::size_t seats, const Coach& coach, Random& random) {
    Match match = fiveDiceType().newMatch("");
    while (match.seats.size() < seats)
        match.seat(computerId(skill, match.seats.size()), computerName(skill));
    Play play(fiveDiceType(), match);
    while (const std::optional<int> action = computerAction(fiveDiceType(), play, &coach, random))
        play.act(*action, random);
    return play;
}

void printScores(Skill skill, const Coach& coach) {
    Random random(1);
    double sum = 0;
    double squares = 0;
    double bonuses = 0;
    for (int game = 0; game < games; ++game) {
        const Card card = FiveDicePosition::of(playThrough(skill, 1, coach, random).position()).card(0);
        sum += card.total;
        squares += card.total * card.total;
        bonuses += card.prospect.upper == bonusFrom;
    }
    const std::string name = computerName(skill).getFirstName();
    std::printf("%s-mean %f\n", name.c_str(), sum / games);
    std::printf("%s-deviation %f\n", name.c_str(), std::sqrt(squares / games - std::pow(sum / games, 2)));
    std::printf("%s-bonus %f\n", name.c_str(), 100 * bonuses / games);
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape)
    for (const Kernel& kernel : kernelsHere()) {
        for (const int threads : {1, 2})
            std::printf("solve-%s-%d %f\n", std::string(kernel.name).c_str(), threads,
                        medianMilliseconds([&] { solve({.threads = threads, .kernel = kernel}); }));
    }
    const FiveDiceCoach coach;
    Random random(1);
    // Each hint is for another card, so that it has to plan its turn.
    Prospect card;
    std::printf("hint %f\n", medianMilliseconds([&] {
                    card.open =
                        card.open == Prospect().open ? Prospect().after(AnyDice, 0).open : Prospect().open;
                    rankActions(coach, FiveDicePosition(card, DiceSet::of({1, 2, 3, 4, 6}), 2));
                }));
    const Match six = playThrough(Skill::Gentle, mostSeats, coach, random).match();
    std::printf("review %f\n", medianMilliseconds([&] { reviewMatch(fiveDiceType(), coach, six); }));
    for (const ComputerPlayer& computer : fiveDiceType().computers)
        printScores(computer.skill, coach);
}
