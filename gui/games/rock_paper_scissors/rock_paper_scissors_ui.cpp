#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "gui/games/rock_paper_scissors/hands.h"
#include "gui/games/rock_paper_scissors/rock_paper_scissors_tab.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintScissors(QPainter& painter) {
    paintHand(painter, emblemBox.adjusted(-4, -4, 4, 4), Hand::Scissors);
}

std::vector<PiecePainter> bothHands(const Match& /*match*/, const Seat& seat) {
    std::vector<PiecePainter> pieces;
    pieces.reserve(seat.moves.size());
    for (const int hand : seat.moves)
        pieces.emplace_back([hand, isComputers = !pieces.empty()](QPainter& painter, const QRectF& box) {
            paintHand(painter, box, static_cast<Hand>(hand), 0, isComputers);
        });
    return pieces;
}

} // namespace

GameUi rockPaperScissorsUi() {
    return {.gameId = rockPaperScissorsType().id,
            .makeTab = newTab<RockPaperScissorsTab>,
            .paintEmblem = paintScissors,
            .history = {.setupHeading = message("RockPaperScissors", "Opponent"),
                        .scoreHeading = message("RockPaperScissors", "Wins in a row"),
                        .piecesOf = bothHands},
            .keys = {{"R, P, S", message("RockPaperScissors", "Throw rock, paper or scissors")}},
            .shelf = {3, message("RockPaperScissors", "Dare you challenge the Learner?")}};
}

} // namespace parlour
