#pragma once

#include "core/games/match.h"

namespace parlour {

/// How a player stands against one opponent: the tally of all their rounds, and the challenge that they are
/// in. Challenges follow one another from the very first round, so the history is all that they need, and
/// nobody can stop one while they happen to be ahead.
class Standing {
public:
    static constexpr int challengeRounds = 30; ///< The finish line.

    /// Takes in the next round.
    void add(Outcome outcome);

    /// "Won 12 · Lost 10 · Tied 8", of all the rounds.
    [[nodiscard]] Message tally() const;
    /// The rounds so far of the challenge in hand. It is 0 again as soon as one is finished.
    [[nodiscard]] int played() const;
    /// How far that challenge has come, and who leads it.
    [[nodiscard]] Message progress() const;
    /// Who won the last challenge to be finished, and whether that was more than luck.
    [[nodiscard]] std::optional<Message> verdict() const;

private:
    int m_won = 0;
    int m_lost = 0;
    int m_tied = 0;
    int m_lead = 0;
    std::optional<int> m_finalLead;
};

} // namespace parlour
