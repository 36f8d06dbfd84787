#include "gui/felt/dice_tray.h"

#include "gui/common/colours.h"
#include "gui/controls/motion.h"

#include <QPainterPath>
#include <QtMath>

namespace parlour {
namespace {

/// The outline of a die with that many sides, as it looks from above.
QPainterPath outline(int sides) {
    QPainterPath path;
    const int corners = sides == 4                  ? 3
                        : sides == 8 || sides == 10 ? 4
                        : sides == 12               ? 5
                        : sides == 20               ? 6
                                                    : 10;
    if (sides <= 6 && sides != 4) {
        path.addRoundedRect(-42, -42, 84, 84, 16, 16);
        return path;
    }
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * M_PI * corner / corners;
        shape << QPointF(qSin(angle), -qCos(angle)) * (corners == 3 ? 53 : 46) +
                     QPointF(0, corners == 3 ? 10 : 0);
    }
    path.addPolygon(shape);
    path.closeSubpath();
    return path;
}

void paintPips(QPainter& painter, int face) {
    const auto pair = [&](QPointF at) {
        painter.drawEllipse(at, 8, 8);
        painter.drawEllipse(-at, 8, 8);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::ink);
    if (face % 2 == 1)
        painter.drawEllipse(QPointF(), 8, 8);
    if (face >= 2)
        pair({21, -21});
    if (face >= 4)
        pair({21, 21});
    if (face == 6)
        pair({21, 0});
}

} // namespace

void paintDie(QPainter& painter, const QRectF& box, const LandedDie& die, double degrees) {
    const ArtSpace space(painter, box, degrees);
    const QPainterPath body = outline(die.sides);
    const QColor colour = die.sign < 0 ? colours::blush : colours::ivory;
    painter.fillPath(body.translated(2, 5), colours::shade);
    painter.setPen(QPen(colour.darker(118), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(body);
    if (die.sides <= 6 && die.sides != 4 && die.face >= 1 && die.face <= 6) {
        paintPips(painter, die.face);
    } else {
        const QString number = QString::number(die.face);
        const double size = std::min(die.sides == 4 ? 32.0 : 38.0, 92.0 / static_cast<double>(number.size()));
        paintText(painter, QRectF(-50, die.sides == 4 ? -38 : -50, 100, 100), number, size, colours::ink,
                  Qt::AlignCenter, true);
    }
    if (die.sign < 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::red);
        painter.drawEllipse(QPointF(-36, -36), 13, 13);
        painter.fillRect(QRectF(-43, -38, 14, 4), colours::chalk);
    }
}

PiecePainter diePiece(const LandedDie& die) {
    return [die](QPainter& painter, const QRectF& box) {
        painter.setOpacity(die.kept ? 1 : 0.35);
        paintDie(painter, box, die);
        painter.setOpacity(1);
    };
}

int tumblingFace(const LandedDie& die, double flight, int index) {
    return flight > 0.2 ? 1 + (die.face + static_cast<int>(flight * 7) * 5 + index) % die.sides : die.face;
}

DiceTray::DiceTray(const Motion& motion) : Piece(motion, 2.5, 5) {}

void DiceTray::setDice(std::vector<LandedDie> dice, bool rolled) {
    m_dice = std::move(dice);
    m_rolled = rolled;
    QStringList faces;
    for (const LandedDie& die : m_dice)
        faces << (die.kept ? QString::number(die.face)
                           : (die.isRerolled ? tr("%1 (rolled again)") : tr("%1 (dropped)")).arg(die.face));
    describe(rolled ? tr("The dice show %1").arg(faces.join(", ")) : tr("Dice, ready to roll"));
}

void DiceTray::paint(QPainter& painter, const QRectF& area) const {
    constexpr std::size_t mostThatTumble = 60; // more would not keep up with the frames
    const double tallest =
        std::min(area.height(), fontMetrics().height() * (m_dice.size() <= 6 ? 9.0 : 100.0));
    const double spare = (area.height() - tallest) / 2;
    const std::vector<QRectF> boxes =
        packBoxes(static_cast<int>(m_dice.size()), area.adjusted(0, spare, 0, -spare));
    const double flight = m_dice.size() <= mostThatTumble ? std::max(1 - motion().progress() / 0.8, 0.0) : 0;

    for (std::size_t index = 0; index < m_dice.size(); ++index) {
        LandedDie die = m_dice[index];
        const int spin = static_cast<int>(index * 5 % 7) - 3;
        if (die.plain && !m_rolled)
            die.face = die.sides;
        else if (die.plain)
            die.face = tumblingFace(die, flight, static_cast<int>(index));
        const double inset = boxes[index].height() * (0.07 + 0.06 * flight);
        const QRectF box = boxes[index].adjusted(inset, inset, -inset, -inset);
        const bool dropped = m_rolled && !die.kept && flight == 0;
        painter.setOpacity(dropped ? 0.35 : 1);
        paintDie(painter, box.translated(0, -inset * qAbs(qSin(flight * 2 * M_PI)) * flight), die,
                 2.0 * spin + flight * flight * (index % 2 == 0 ? -400 : 330));
        painter.setOpacity(1);
        if (dropped) {
            painter.setPen(QPen(colours::chalk, box.height() / 30, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(box.bottomLeft(), box.topRight());
        }
    }
}

} // namespace parlour
