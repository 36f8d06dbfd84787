#include "gui/experiments/playing_card.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"

#include <QPainterPath>

namespace parlour {
namespace {

constexpr QStringView suits = u"♠♥♦♣";
enum Suit { Spades, Hearts, Diamonds, Clubs };
constexpr QRectF cardOutline(-34, -48, 68, 96);

/// Painted and not written, since a font may lack the suits or colour them in its own way.
QPainterPath suitShape(qsizetype suit) {
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    if (suit == Diamonds) {
        shape.addPolygon(QPolygonF({{0, -20}, {15, 0}, {0, 20}, {-15, 0}}));
    } else if (suit == Clubs) {
        for (const QPointF& leaf : {QPointF(0, -10), QPointF(-9.5, 4), QPointF(9.5, 4), QPointF(0, -1)})
            shape.addEllipse(leaf, 8.8, 8.8);
    } else {
        const double down = suit == Hearts ? 1 : -1; // a spade is a heart upside down
        shape.moveTo(0, 19 * down);
        shape.cubicTo(-34, -8 * down, -10, -26 * down, 0, -8 * down);
        shape.cubicTo(10, -26 * down, 34, -8 * down, 0, 19 * down);
    }
    if (suit == Spades || suit == Clubs) {
        QPainterPath stalk;
        stalk.addPolygon(QPolygonF({{0, 2}, {6, 21}, {-6, 21}}));
        shape += stalk;
    }
    return shape;
}

void paintBlankCard(QPainter& painter) {
    painter.setPen(QPen(colours::shade, 1));
    painter.setBrush(colours::ivory);
    painter.drawRoundedRect(cardOutline, 6, 6);
}

} // namespace

bool isPlayingCard(const QString& label) {
    return label.size() >= 2 && label.size() <= 3 && suits.contains(label.back());
}

void paintPlayingCard(QPainter& painter, const QRectF& box, const QString& label) {
    const ArtSpace space(
        painter,
        QRectF(0, box.top(), box.height(), box.height()).translated(box.center().x() - box.height() / 2, 0));
    const qsizetype suit = suits.indexOf(label.back());
    const QColor ink = suit == Hearts || suit == Diamonds ? colours::red : colours::ink;
    paintBlankCard(painter);
    paintText(painter, {-28, -46, 58, 36}, label.chopped(1), 32, ink, Qt::AlignLeft, true);
    painter.fillPath(suitShape(suit).translated(5, 17), ink);
}

void paintPack(QPainter& painter, const QRectF& box, const QString& mark) {
    const ArtSpace space(painter, box);
    painter.scale(0.92, 0.92);
    painter.translate(6, 6);
    for (int card = 0; card < 4; ++card) {
        painter.translate(-2.4, -2.4);
        paintBlankCard(painter);
    }
    painter.setBrush(QColor(0x2F, 0x55, 0x9A));
    painter.drawRoundedRect(cardOutline.adjusted(4, 4, -4, -4), 4, 4);
    painter.setPen(QPen(colours::ivory, 1.2));
    painter.drawPolygon(QPolygonF({{0, -38}, {25, 0}, {0, 38}, {-25, 0}}));
    paintFitted(painter, {-19, -15, 38, 30}, mark, 20, colours::ivory, Qt::AlignCenter, true);
}

} // namespace parlour
