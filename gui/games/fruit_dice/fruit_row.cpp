#include "gui/games/fruit_dice/fruit_row.h"

#include "core/games/rules.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/fruit_dice/prize_board.h"

namespace parlour {
namespace {

/// Five apples lie side by side, and the rest on top of them. An empty pile shows a faint one.
void paintPile(QPainter& painter, const QRectF& area, int apples) {
    const double side = std::min(area.height() * (apples > 5 ? 0.64 : 0.8), area.width() / 3.9);
    painter.setOpacity(apples == 0 ? 0.2 : 1);
    for (int apple = 0; apple < std::max(apples, 1); ++apple) {
        const int layer = apple / 5;
        const double rise = apples > 5 ? (layer - 0.5) * 0.55 : 0;
        paintApple(painter, {area.left() + (apple % 5 + layer * 0.4) * side * 0.64,
                             area.center().y() - side * (0.5 + rise), side, side});
    }
    painter.setOpacity(1);
}

} // namespace

FruitRow::FruitRow(const Motion& motion) : Piece(motion, 1.7, 2.5) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void FruitRow::setSeat(const Seat& seat, bool active, bool named) {
    m_before = std::exchange(m_game, FruitDiceGame(seat.moves));
    m_name = named ? toText(seat.name.display()) : QString();
    m_face = Face(seat);
    m_active = active;
    describe(tr("%1: %2").arg(toText(seat.name.display()), toText(m_game.toString())));
}

void FruitRow::paint(QPainter& painter, const QRectF& area) const {
    const FruitDiceGame& game = motion().reveal() > 0 ? m_game : m_before;
    const double line = fontMetrics().height();
    paintTray(painter, area, m_active);
    QRectF rest = area.adjusted(line * 0.6, 3, -line * 0.3, -3);
    const auto take = [&rest](double share) {
        const QRectF part(rest.topLeft(), QSizeF(rest.width() * share, rest.height()));
        rest.setLeft(part.right());
        return part;
    };
    if (!m_name.isEmpty()) {
        const QRectF seat = take(3 / 11.0); // the picker's place, so that nothing moves as the game begins
        m_face.paint(painter, {seat.topLeft(), QSizeF(line * 1.5, seat.height())});
        paintText(painter, seat.adjusted(line * 1.9, 0, -4, 0), m_name, line * 0.76, colours::chalk,
                  Qt::AlignLeft, true);
    }
    paintText(painter, take(0.25), toText(rulesOf(fruitDiceType()).scoreText(game.getPoints())), line * 0.74,
              colours::paleGold, Qt::AlignLeft, true);
    paintPile(painter, take(0.27), game.getApples());
    for (int face = 1; face <= 6; ++face) {
        const QRectF cell = take(1.0 / (7 - face));
        const double side = std::min(cell.width() * 0.56, cell.height() * 0.8);
        paintDie(painter, {cell.left(), cell.center().y() - side / 2, side, side}, {face, 6, true});
        paintText(painter, cell.adjusted(side + 2, 0, line, 0), QString::number(game.getCount(face)),
                  line * 0.68, colours::chalk, Qt::AlignLeft, game.getCount(face) > 0);
    }
}

} // namespace parlour
