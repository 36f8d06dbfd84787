#include "core/games/dice/dice_game.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/dice/dice_tab.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintOneDie(QPainter& painter) {
    paintDie(painter, emblemBox, {3, 6, true}, 12);
}

std::vector<PiecePainter> landedDice(const Match& match, const Seat& /*seat*/) {
    std::vector<PiecePainter> pieces;
    std::ranges::transform(diceOf(match).landed(), std::back_inserter(pieces), diePiece);
    return pieces;
}

} // namespace

GameUi diceUi() {
    return {.gameId = diceType().id,
            .makeTab = newTab<DiceTab>,
            .paintEmblem = paintOneDie,
            .history = {.setupHeading = message("Dice", "Dice"),
                        .scoreHeading = message("Dice", "Total"),
                        .hasOutcomes = false,
                        .piecesOf = landedDice},
            .lessons = {.setupLabel = message("Dice", "Dice"),
                        .readSetup = [](const std::string& typed) { return parseFormula(typed).text; }},
            .shelf = {6, message("Dice", "Any dice, as often as you like")}};
}

} // namespace parlour
