#include "gui/games/rock_paper_scissors/recent_rounds.h"

#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"
#include "gui/games/rock_paper_scissors/hands.h"

namespace parlour {
namespace {
constexpr std::size_t mostShown = 8;
}

RecentRounds::RecentRounds(const Motion& motion) : Piece(motion, 2.2, 3) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void RecentRounds::setRounds(std::span<const Match> rounds, const std::string& opponent) {
    m_rounds.clear();
    QStringList outcomes;
    for (auto match = rounds.rbegin(); match != rounds.rend() && m_rounds.size() < mostShown; ++match) {
        if (match->setup != opponent)
            continue;
        m_rounds.insert(m_rounds.begin(), roundOf(*match));
        outcomes.prepend(toText(outcomeText(m_rounds.front().outcome())));
    }
    describe(tr("The last rounds: %1").arg(outcomes.join(", ")));
}

void RecentRounds::paint(QPainter& painter, const QRectF& area) const {
    const double width = area.width() / mostShown;
    for (std::size_t at = 0; at < mostShown; ++at) {
        const QRectF cell =
            QRectF(width * static_cast<double>(at), 0, width, area.height()).adjusted(1, 0, -1, 0);
        const bool isShown = at < m_rounds.size() && (at + 1 < m_rounds.size() || motion().reveal() > 0);
        const Outcome outcome = isShown ? m_rounds[at].outcome() : Outcome::None;
        paintTray(painter, cell, outcome == Outcome::Win);
        if (!isShown)
            continue;
        const QRectF hand(cell.left() + 3, cell.top() + 3, cell.width() / 2 - 3, cell.height() * 0.6);
        painter.setOpacity(outcome == Outcome::Loss ? 0.45 : 1);
        paintHand(painter, hand, m_rounds[at].player);
        painter.setOpacity(outcome == Outcome::Win ? 0.45 : 1);
        paintHand(painter, hand.translated(hand.width(), 0), m_rounds[at].computer, 0, true);
        painter.setOpacity(1);
        paintText(painter, {QPointF(cell.left(), hand.bottom()), cell.bottomRight() - QPointF(0, 3)},
                  toText(outcomeText(outcome)), cell.height() * 0.23,
                  outcome == Outcome::Win ? colours::paleGold : colours::softChalk, Qt::AlignCenter,
                  outcome == Outcome::Win);
    }
}

} // namespace parlour
