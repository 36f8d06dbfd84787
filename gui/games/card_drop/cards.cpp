#include "gui/games/card_drop/cards.h"

#include "core/games/rules.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"

#include <QtMath>

#include <algorithm>

namespace parlour {
namespace {

constexpr double cardAspect = 0.8; // with the gap to the next card

QRectF square(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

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

BigCard::BigCard(const Motion& motion) : Piece(motion, 2.5, 5) {
    setSide({});
}

void BigCard::setSide(std::optional<Side> side) {
    m_side = side;
    describe(side ? toText(toString(*side)) : tr("A card with a Yellow side and a Red side"));
}

void BigCard::paint(QPainter& painter, const QRectF& area) const {
    const double caption = m_side ? fontMetrics().height() * 1.4 : 0;
    const double side = std::min(area.height() - caption, fontMetrics().height() * 11.0) * 0.88;
    const QRectF box = square(area.center() - QPointF(0, caption / 2), side);
    if (!m_side) {
        paintCard(painter, box.translated(side * 0.24, 0), Side::Red, 10);
        paintCard(painter, box.translated(-side * 0.24, 0), Side::Yellow, -10);
        return;
    }
    const double flight = std::max(1 - motion().progress() / 0.8, 0.0);
    const double facing = qCos(flight * 3 * M_PI);
    const Side other = *m_side == Side::Yellow ? Side::Red : Side::Yellow;
    paintCard(painter, box, facing >= 0 ? *m_side : other, -7 + 14 * flight, qAbs(facing));
    painter.setOpacity(motion().reveal());
    paintText(painter, {area.left(), box.bottom() + side * 0.05, area.width(), caption}, accessibleName(),
              caption * 0.72, *m_side == Side::Yellow ? colours::gold : colours::blush, Qt::AlignCenter,
              true);
}

CardRow::CardRow(const Motion& motion) : Piece(motion, 2.6, 3.7) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void CardRow::setSeat(const Seat& seat, int drops, bool active) {
    m_before = seat.moves.size() >= m_seat.moves.size() ? m_seat : seat;
    m_seat = seat;
    m_drops = drops;
    m_active = active;
    QStringList sides{toText(rulesOf(cardDropType()).scoreText(seat.score))};
    for (const int side : seat.moves)
        sides << toText(toString(static_cast<Side>(side)));
    describe(tr("%1: %2").arg(toText(seat.name.display()), sides.join(", ")));
}

void CardRow::paint(QPainter& painter, const QRectF& area) const {
    const Seat& seat = motion().reveal() > 0 ? m_seat : m_before;
    const double line = fontMetrics().height();
    paintTray(painter, area, m_active);
    const QRectF face(area.left() + line * 0.5, area.top(), line * 2, area.height());
    Face(m_seat).paint(painter, face);
    const QRectF text(face.right() + line * 0.4, area.center().y() - line, area.width() * 0.18, line);
    paintText(painter, text, toText(m_seat.name.display()), line * 0.76, colours::chalk, Qt::AlignLeft, true);
    paintText(painter, text.translated(0, line), toText(rulesOf(cardDropType()).scoreText(seat.score)),
              line * 0.68, colours::softChalk, Qt::AlignLeft);

    const QRectF cards = area.adjusted(text.right(), line * 0.3, -line * 0.5, -line * 0.3);
    std::size_t drop = 0;
    for (const QRectF& slot : packBoxes(m_drops, cards, cardAspect)) {
        const QRectF box = square(slot.center(), slot.height() * 0.96);
        if (drop < seat.moves.size()) {
            paintCard(painter, box, static_cast<Side>(seat.moves[drop++]));
        } else {
            const ArtSpace space(painter, box);
            painter.setPen(QPen(QColor(255, 255, 255, 90), 2.5, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(cardShape, 8, 8);
        }
    }
}

} // namespace parlour
