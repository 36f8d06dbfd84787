#include "gui/games/card_drop/card_drop_tab.h"
#include "gui/games/card_drop/cards.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintTwoCards(QPainter& painter) {
    paintCard(painter, emblemBox.translated(13, 0), Side::Red, 10);
    paintCard(painter, emblemBox.translated(-13, 0), Side::Yellow, -10);
}

PiecePainter cardPiece(int side) {
    return [side](QPainter& painter, const QRectF& box) { paintCard(painter, box, static_cast<Side>(side)); };
}

} // namespace

GameUi cardDropUi() {
    return {.gameId = cardDropType().id,
            .makeTab = newTab<CardDropTab>,
            .paintEmblem = paintTwoCards,
            .history = {.setupHeading = message("CardDrop", "Drops"),
                        .scoreHeading = message("CardDrop", "Yellows"),
                        .piecesOf = pieceForEachMove<cardPiece>},
            .shelf = {5, message("CardDrop", "Who gets more Yellows?")}};
}

} // namespace parlour
