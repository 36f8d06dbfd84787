#include "core/games/rock_paper_scissors/standing.h"

#include "core/games/rock_paper_scissors/habits.h"

#include <cmath>
#include <utility>

namespace parlour {

void Standing::add(Outcome outcome) {
    ++(outcome == Outcome::Win ? m_won : outcome == Outcome::Loss ? m_lost : m_tied);
    m_lead += (outcome == Outcome::Win) - (outcome == Outcome::Loss);
    if (played() == 0)
        m_finalLead = std::exchange(m_lead, 0);
}

Message Standing::tally() const {
    return message("RockPaperScissors", "Won %1 · Lost %2 · Tied %3")
        .arg(Message::number(m_won))
        .arg(Message::number(m_lost))
        .arg(Message::number(m_tied));
}

int Standing::played() const {
    return (m_won + m_lost + m_tied) % challengeRounds;
}

Message Standing::progress() const {
    if (played() == 0)
        return message("RockPaperScissors", "Can you be ahead after %1 rounds?").arg(challengeRounds);
    if (m_lead == 0)
        return message("RockPaperScissors", "Round %1 of %2: you are level")
            .arg(played())
            .arg(challengeRounds);
    return (m_lead > 0 ? message("RockPaperScissors", "Round %1 of %2: you lead by %3")
                       : message("RockPaperScissors", "Round %1 of %2: the Learner leads by %3"))
        .arg(played())
        .arg(challengeRounds)
        .arg(std::abs(m_lead));
}

std::optional<Message> Standing::verdict() const {
    if (!m_finalLead)
        return std::nullopt;
    if (*m_finalLead == 0)
        return message("RockPaperScissors", "The challenge ended level. You held the Learner to a draw!");
    const int margin = std::abs(*m_finalLead);
    const auto lucky = static_cast<int>(std::lround(luckyLead(challengeRounds)));
    const Message winner = *m_finalLead > 0
                               ? message("RockPaperScissors", "You won the challenge by %1!")
                               : message("RockPaperScissors", "The Learner won the challenge by %1.");
    const Message luck =
        margin > lucky
            ? message("RockPaperScissors",
                      "That is probably more than luck, which seldom gives a lead of over %1.")
            : message("RockPaperScissors", "That could be luck, which can give a lead of up to %1.");
    return Message::join({winner.arg(margin), luck.arg(lucky)}, "\n");
}

} // namespace parlour
