#include "core/games/pig/pig.h"
#include "gui/common/colours.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/pig/pig_tab.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintPig(QPainter& painter) {
    painter.setBrush(QColor(0xF7, 0xB5, 0xC2));
    painter.drawEllipse(QPointF(0, 4), 34, 31);
    for (const double side : {-1.0, 1.0})
        painter.drawPolygon(QPolygonF({{side * 32, -36}, {side * 31, -6}, {side * 8, -24}}));
    painter.setBrush(QColor(0xE5, 0x7F, 0x98));
    painter.drawEllipse(QPointF(0, 14), 17, 12);
    painter.setBrush(colours::ink);
    for (const double side : {-1.0, 1.0}) {
        painter.drawEllipse(QPointF(side * 14, -6), 4, 4);
        painter.drawEllipse(QPointF(side * 6, 14), 3, 4.5);
    }
}

void paintCoin(QPainter& painter, const QRectF& box) {
    const ArtSpace space(painter, box);
    painter.setBrush(colours::gold);
    painter.drawEllipse(QPointF(), 34, 34);
    paintText(painter, {-50, -50, 100, 100}, "✓", 50, colours::ink, Qt::AlignCenter, true);
}

PiecePainter dieOrCoin(int move) {
    return move == PigPosition::hold ? paintCoin : diePiece({move, 6, true});
}

GameUi::Teaser pileOf(const Match& match) {
    const PigPosition position = PigPosition::of(match);
    GameUi::Teaser pile{{}, message("Pig", "Your pile is %1. Roll or hold?").arg(position.atRisk())};
    auto face = match.seats[position.seat()].moves.rbegin();
    for (int left = position.atRisk(); left > 0; left -= *face++)
        pile.pieces.insert(pile.pieces.begin(), dieOrCoin(*face));
    return pile;
}

} // namespace

GameUi pigUi() {
    return {.gameId = pigType().id,
            .makeTab = newTab<PigTab>,
            .paintEmblem = paintPig,
            .history = {.setupHeading = message("Pig", "Goal"),
                        .scoreHeading = message("FruitDice", "Points"),
                        .piecesOf = pieceForEachMove<dieOrCoin>},
            .keys = {{"H", message("Pig", "Hold, in Pig")},
                     {"?", message("Coach", "Ask for a hint, in Pig or Five Dice")}},
            .shelf = {2, message("Pig", "Roll as often as you dare, but a 1 loses the pile."), pileOf}};
}

} // namespace parlour
