#include "gui/games/rock_paper_scissors/hands.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"

#include <QPainterPath>
#include <QtMath>

#include <array>

namespace parlour {
namespace {

QPainterPath finger(QPointF from, QPointF to) {
    QPainterPath bone(from);
    bone.lineTo(to);
    return QPainterPathStroker(QPen(Qt::black, 12.5, Qt::SolidLine, Qt::RoundCap))
        .createStroke(bone)
        .simplified();
}

} // namespace

void paintHand(QPainter& painter, const QRectF& box, Hand hand, double degrees, bool computer) {
    constexpr std::array knuckles{-18.0, -5.5, 7.0, 19.5};
    constexpr std::array<QPointF, 4> paperTips{{{-22, -36}, {-6.5, -42}, {9, -38}, {25, -27}}};
    constexpr std::array<QPointF, 2> scissorsTips{{{-28, -38}, {3, -42}}};
    const std::size_t straight = hand == Hand::Paper ? 4 : hand == Hand::Scissors ? 2 : 0;

    const ArtSpace space(painter, box, degrees);
    painter.scale(computer ? -1 : 1, 1);
    painter.translate(0, hand == Hand::Rock ? -5 : 0);
    painter.setPen(QPen(colours::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours::ivory);
    QPainterPath palm;
    palm.addRoundedRect(QRectF(-24.3, -8, 50, 46), 15, 15);
    for (std::size_t index = 0; index < straight; ++index)
        palm |= finger({knuckles[index], 8}, hand == Hand::Paper ? paperTips[index] : scissorsTips[index]);
    if (hand == Hand::Paper)
        palm |= finger({-16, 25}, {-37, 3});
    painter.drawPath(palm);
    for (std::size_t index = straight; index < knuckles.size(); ++index)
        painter.drawPath(finger({knuckles[index], index == 3 ? -7.0 : -11.0}, {knuckles[index], 6}));
    if (hand != Hand::Paper)
        painter.drawPath(finger({-22, 19}, {1, 14}));
    painter.setBrush(computer ? QColor(0x6F, 0xA8, 0xDC) : colours::gold);
    painter.drawRoundedRect(QRectF(-19, 35, 40, 12), 4, 4);
}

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
