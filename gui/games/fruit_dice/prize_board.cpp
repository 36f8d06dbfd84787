#include "gui/games/fruit_dice/prize_board.h"

#include "core/games/fruit_dice/fruit_dice.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/controls/motion.h"
#include "gui/felt/dice_tray.h"

#include <QPainterPath>

namespace parlour {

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

PrizeBoard::PrizeBoard(const Motion& motion) : Piece(motion, 1.8, 2.8) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    describe(tr("6 wins 10 points, 5 wins 10 and an apple, 2 and 4 win 5, 1 and 3 lose 15."));
}

void PrizeBoard::setWon(int face) {
    m_won = face;
    update();
}

void PrizeBoard::paint(QPainter& painter, const QRectF& area) const {
    const double line = fontMetrics().height();
    for (int face = 1; face <= 6; ++face) {
        const QRectF cell =
            QRectF(area.width() / 6 * (face - 1), 0, area.width() / 6, area.height()).adjusted(2, 0, -2, 0);
        const int prize = FruitDiceGame::prize(face);
        const bool isLit = face == m_won && motion().reveal() > 0;
        paintTray(painter, cell, false);
        if (isLit) {
            painter.setBrush(prize > 0 ? colours::gold : colours::blush);
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 10, 10);
        }
        const double side = std::min(cell.height() * 0.72, cell.width() * 0.32);
        const QRectF die(cell.left() + line * 0.3, cell.center().y() - side / 2, side, side);
        paintDie(painter, die, {face, 6, true});
        QRectF words(die.topRight(), QPointF(cell.right() - line * 0.2, die.bottom()));
        if (FruitDiceGame(std::vector{face}).getApples() > 0) {
            paintApple(painter, {words.right() - side * 0.7, words.top(), side * 0.7, side});
            words.setRight(words.right() - side * 0.7);
        }
        paintText(painter, words, (prize > 0 ? "+" : "−") + QString::number(std::abs(prize)),
                  std::min(line * 0.9, cell.width() * 0.16),
                  isLit       ? colours::ink
                  : prize > 0 ? colours::paleGold
                              : colours::blush,
                  Qt::AlignCenter, true);
    }
}

} // namespace parlour
