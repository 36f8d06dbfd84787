#include "gui/table/celebration.h"

#include "core/games/ladder.h"
#include "core/games/rules.h"
#include "gui/common/translation.h"
#include "gui/felt/confetti.h"

#include <algorithm>

namespace parlour {

Celebration::Celebration(const GameType& type, QWidget* table)
    : m_type(type), m_confetti(new Confetti(table)) {}

Celebration::Cheer Celebration::follow(const Match& match, std::int64_t recordBefore) {
    if (match.finishedAt == 0)
        return {};
    bool isWon = false;
    std::int64_t best = 0;
    for (const Seat& seat : match.seats) {
        // In a game for one, wins are too common to celebrate.
        isWon |= seat.outcome == Outcome::Win && !skillOf(seat.playerId) && match.seats.size() > 1 &&
                 seat.score >= 0;
        best = std::max(best, m_type.canHoldRecord(match, seat) ? seat.score : 0);
    }
    const bool isRecord = recordBefore > 0 && best > recordBefore;
    std::vector<Message> news;
    if (isRecord)
        news.push_back(message("Games", "A new record: %1!").arg(rulesOf(m_type).scoreText(best)));
    if (const std::optional<Message> climb = describeClimb(m_type, match))
        news.push_back(*climb);
    m_series.add(match);
    if (const std::optional<Message> score = m_series.score())
        news.push_back(*score);
    Cheer cheer{toText(Message::join(std::move(news), " "))};
    if (isWon || isRecord) {
        m_confetti->play();
        cheer.sound = isRecord ? Sounds::Record : Sounds::Win;
    }
    return cheer;
}

} // namespace parlour
