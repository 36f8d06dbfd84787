#include "gui/felt/art.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"

#include <QPainterPath>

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

void paintCard(QPainter& painter, const QRectF& box, Side side, double degrees, double width) {
    const ArtSpace space(painter, box, degrees);
    painter.scale(std::max(width, 0.02), 1);
    painter.setBrush(colours::shade);
    painter.drawRoundedRect(cardShape.translated(2, 3), 8, 8);
    painter.setBrush(colours::chalk);
    painter.drawRoundedRect(cardShape, 8, 8);
    painter.setBrush(side == Side::Yellow ? colours::gold : colours::red);
    painter.drawRoundedRect(cardShape.adjusted(4, 4, -4, -4), 5, 5);
    if (side == Side::Yellow) {
        painter.setBrush(QColor(0x6B, 0x4E, 0x00));
        painter.drawEllipse(QPointF(), 15, 15);
    } else {
        painter.setBrush(colours::chalk);
        painter.drawPolygon(QPolygonF({{0, -21}, {15, 0}, {0, 21}, {-15, 0}}));
    }
}

void paintApple(QPainter& painter, const QRectF& box) {
    const ArtSpace space(painter, box);
    QPainterPath fruit({0, -22});
    fruit.cubicTo(22, -38, 48, -24, 44, 8);
    fruit.cubicTo(41, 36, 18, 54, 0, 44);
    fruit.cubicTo(-18, 54, -41, 36, -44, 8);
    fruit.cubicTo(-48, -24, -22, -38, 0, -22);
    painter.setPen(QPen(colours::blush, 4));
    painter.setBrush(colours::red.lighter(125));
    painter.drawPath(fruit);
    QPainterPath leaf({2, -30});
    leaf.quadTo(8, -54, 32, -48);
    leaf.quadTo(26, -26, 2, -30);
    painter.fillPath(leaf, QColor(0x9C, 0xDB, 0x5E));
    painter.setPen(QPen(QColor(0xC8, 0x9B, 0x6A), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(0, -22, -5, -42);
    painter.setPen(QPen(QColor(255, 255, 255, 150), 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(-24, -8, -28, 6);
}

} // namespace parlour
