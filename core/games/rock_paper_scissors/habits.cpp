#include "core/games/rock_paper_scissors/habits.h"

#include "core/odds/log_gamma.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

struct Habit {
    Message wording;
    std::function<std::optional<Hand>(Round before)> expects; // nothing where it does not apply
    bool needsRoundBefore = true; // a favourite throw does not, so it is counted in the first round too
};

Hand turned(Hand hand, int steps) {
    return allHands[(static_cast<int>(hand) - 1 + steps) % 3];
}

std::vector<Habit> allHabits() {
    const std::array<std::pair<Outcome, std::array<Message, 3>>, 4> reactions{{
        {Outcome::Loss,
         {message("Habits", "After losing, you kept the same pick"),
          message("Habits", "After losing, you switched to what beat you"),
          message("Habits", "After losing, you switched to what would have won")}},
        {Outcome::Win,
         {message("Habits", "After winning, you kept the same pick"),
          message("Habits", "After winning, you switched to what neither had picked"),
          message("Habits", "After winning, you switched to what you had beaten")}},
        {Outcome::Tie,
         {message("Habits", "After a tie, you kept the same pick"),
          message("Habits", "After a tie, you switched to what would have won"),
          message("Habits", "After a tie, you switched to what would have lost")}},
        {Outcome::None,
         {message("Habits", "You kept the same pick"),
          message("Habits", "You went round from rock to paper to scissors"),
          message("Habits", "You went round from scissors to paper to rock")}},
    }};
    const std::array replies{message("Habits", "You copied the computer’s last pick"),
                             message("Habits", "You picked what beats the computer’s last pick"),
                             message("Habits", "You picked what loses to the computer’s last pick")};
    std::vector<Habit> habits;
    for (int steps = 0; steps < 3; ++steps) {
        const Hand hand = allHands[steps];
        habits.push_back(
            {message("Habits", "You picked %1").arg(toString(hand)), [hand](Round) { return hand; }, false});
        habits.push_back({replies[steps], [steps](Round before) { return turned(before.computer, steps); }});
        for (const auto& reaction : reactions) {
            habits.push_back({reaction.second[steps], [steps, after = reaction.first](Round before) {
                                  return after == Outcome::None || after == before.outcome()
                                             ? std::optional(turned(before.player, steps))
                                             : std::nullopt;
                              }});
        }
        for (const Hand first : allHands) {
            habits.push_back(
                {message("Habits", "After %1, you picked %2").arg(toString(first)).arg(toString(hand)),
                 [first, hand](Round before) {
                     return before.player == first ? std::optional(hand) : std::nullopt;
                 }});
        }
    }
    return habits;
}

/// The logarithm of the chance of at least that many @p hits, at one in three each.
double logLuck(int hits, int tries) {
    if (3 * hits <= tries)
        return 0;
    double tail = 1; // in units of the chance of exactly that many
    for (int more = tries - 1; more >= hits; --more)
        tail = 1 + tail * (tries - more) / (more + 1.0) / 2;
    return logGamma(tries + 1) - logGamma(hits + 1) - logGamma(tries - hits + 1) +
           (tries - hits) * std::log(2) - tries * std::log(3) + std::log(tail);
}

} // namespace

Message describeHabit(std::span<const Round> rounds) {
    static const std::vector<Habit> habits = allHabits();
    Message strongest = message("Habits", "The Learner has found no habit in your picks.");
    double least = std::log(5e-4);
    for (const Habit& habit : habits) {
        int hits = 0;
        int tries = 0;
        for (std::size_t round = habit.needsRoundBefore ? 1 : 0; round < rounds.size(); ++round) {
            const std::optional<Hand> expected = habit.expects(rounds[round == 0 ? 0 : round - 1]);
            tries += expected.has_value();
            hits += expected == rounds[round].player;
        }
        // Longer play has had more chances to look like a habit.
        if (const double luck = logLuck(hits, tries) + 2 * std::log(std::max(tries / 20.0, 1.0));
            luck < least) {
            least = luck;
            strongest = message("Habits", "%1 %2 times out of %3.").arg(habit.wording).arg(hits).arg(tries);
        }
    }
    return strongest;
}

double luckyLead(double rounds) {
    return 1.96 * std::sqrt(rounds * 2 / 3);
}

} // namespace parlour
