#include "gui/games/rock_paper_scissors/challenge_track.h"

#include "core/games/rock_paper_scissors/standing.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"

namespace parlour {

ChallengeTrack::ChallengeTrack(const Motion& motion) : Piece(motion, 2.4, 2.6) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void ChallengeTrack::setStanding(const Standing& standing) {
    if (std::exchange(m_played, standing.played()) != standing.played())
        m_before = accessibleName();
    describe(toText(standing.progress()));
}

void ChallengeTrack::paint(QPainter& painter, const QRectF& area) const {
    paintTray(painter, area, false);
    const double unit = area.height() / 8;
    const QRectF inside = area.adjusted(2 * unit, unit, -2 * unit, -unit);
    const QRectF flag(inside.right() - 6 * unit, inside.top(), 6 * unit, 6 * unit);
    for (int across = 0; across < 4; ++across) {
        for (int down = 0; down < 4; ++down)
            painter.fillRect(QRectF(flag.topLeft() + QPointF(across, down) * 1.5 * unit, flag.size() / 4),
                             (across + down) % 2 == 0 ? colours::ivory : colours::ink);
    }
    const double step = (flag.left() - unit - inside.left()) / Standing::challengeRounds;
    painter.setPen(Qt::NoPen);
    for (int round = 0; round < Standing::challengeRounds; ++round) {
        painter.setBrush(round < m_played ? colours::gold : colours::feltButton.lighter(130));
        painter.drawRoundedRect(
            QRectF(inside.left() + round * step, inside.bottom() - 1.6 * unit, step * 0.8, 1.6 * unit), 2, 2);
    }
    paintFitted(painter, {inside.topLeft(), QPointF(flag.left() - unit, inside.top() + 4 * unit)},
                motion().reveal() > 0 ? accessibleName() : m_before, 3 * unit, colours::chalk,
                Qt::AlignCenter, true);
}

} // namespace parlour
