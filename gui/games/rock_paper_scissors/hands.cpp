#include "gui/games/rock_paper_scissors/hands.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"

#include <QtMath>

namespace parlour {
Hands::Hands(const Motion& motion) : Piece(motion, 3, 5) {}

void Hands::setRound(std::optional<Round> round) {
    m_round = round;
    describe(round ? tr("Your hand shows %1, and the computer’s shows %2")
                         .arg(toText(toString(round->player)), toText(toString(round->computer)))
                   : tr("Two fists, ready to throw"));
}

void Hands::paint(QPainter& painter, const QRectF& area) const {
    const bool open = m_round && motion().reveal() > 0;
    const double shake = motion().reveal() > 0 ? 0 : 22 * qAbs(qSin(motion().progress() / 0.65 * 2 * M_PI));
    const double margin = area.height() * 0.04;
    const QRectF left = area.adjusted(margin, margin, -area.width() / 2 - margin, -margin);
    paintHand(painter, left, open ? m_round->player : Hand::Rock, 70 - shake);
    paintHand(painter, left.translated(area.width() / 2, 0), open ? m_round->computer : Hand::Rock,
              shake - 70, true);
}

} // namespace parlour
