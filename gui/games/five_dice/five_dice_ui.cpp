#include "gui/felt/dice_tray.h"
#include "gui/games/five_dice/five_dice_tab.h"
#include "gui/table/game_ui.h"

#include <utility>

namespace parlour {
namespace {

void paintFiveDice(QPainter& painter) {
    for (const QPointF& place :
         {QPointF(-23, -23), QPointF(23, -23), QPointF(-23, 23), QPointF(23, 23), QPointF()})
        paintDie(painter, {place - QPointF(21, 21), QSizeF(42, 42)}, {5, 6, true}, place.isNull() ? 45 : 0);
}

/// The dice with which each turn ended.
std::vector<PiecePainter> lastRolls(const Match& /*match*/, const Seat& seat) {
    std::vector<PiecePainter> pieces;
    for (std::size_t at = 1; at < seat.moves.size(); ++at) {
        if (!five_dice::boxOf(seat.moves[at]))
            continue;
        pieces.emplace_back([dice = five_dice::diceOf(seat.moves[at - 1])](QPainter& painter,
                                                                           const QRectF& box) {
            const double side = box.width() / 5.6;
            for (double left = box.left() + side * 0.3; const int face : dice.faces())
                paintDie(painter, {std::exchange(left, left + side), box.center().y() - side / 2, side, side},
                         {face, 6, true});
        });
    }
    return pieces;
}

} // namespace

GameUi fiveDiceUi() {
    return {.gameId = fiveDiceType().id,
            .makeTab = newTab<FiveDiceTab>,
            .paintEmblem = paintFiveDice,
            .history = {.setupHeading = {},
                        .scoreHeading = message("FruitDice", "Points"),
                        .piecesOf = lastRolls,
                        .pieceAspect = 5.2},
            .keys = {{"1–5", message("FiveDice", "Keep or free a die, in Five Dice")},
                     {"Up, Down", message("FiveDice", "Move along the score card")},
                     {"Backspace", message("FiveDice", "Take back a box")}}};
}

} // namespace parlour
