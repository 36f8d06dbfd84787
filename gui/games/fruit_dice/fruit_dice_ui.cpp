#include "core/games/fruit_dice/fruit_dice.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/fruit_dice/fruit_dice_tab.h"
#include "gui/games/fruit_dice/prize_board.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintOneApple(QPainter& painter) {
    paintApple(painter, emblemBox.adjusted(3, 3, -3, -3));
}

PiecePainter facePiece(int face) {
    return diePiece({face, 6, true});
}

} // namespace

GameUi fruitDiceUi() {
    return {.gameId = fruitDiceType().id,
            .makeTab = newTab<FruitDiceTab>,
            .paintEmblem = paintOneApple,
            .history = {.setupHeading = {},
                        .scoreHeading = message("FruitDice", "Points"),
                        .piecesOf = pieceForEachMove<facePiece>},
            .shelf = {4, message("FruitDice", "Ten rolls for points and apples")}};
}

} // namespace parlour
