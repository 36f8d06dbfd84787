#include "gui/felt/dice_tray.h"
#include "gui/games/five_dice/five_dice_tab.h"
#include "gui/games/five_dice/score_sheet.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintFiveDice(QPainter& painter) {
    for (const QPointF& place :
         {QPointF(-23, -23), QPointF(23, -23), QPointF(-23, 23), QPointF(23, 23), QPointF()})
        paintDie(painter, {place - QPointF(21, 21), QSizeF(42, 42)}, {5, 6, true}, place.isNull() ? 45 : 0);
}

Figure scoreCardOf(const Match& match) {
    const ScoreSheet sheet(match, five_dice::FiveDicePosition::of(Play(fiveDiceType(), match).position()));
    return {sheet.summary(), [sheet](QPainter& painter, const QRectF& area, const ChartInks&) {
                sheet.paintAlone(painter, area);
            }};
}

GameUi::Teaser rollOf(const Match& match) {
    const auto position = five_dice::FiveDicePosition::of(Play(fiveDiceType(), match).position());
    const five_dice::DiceSet dice = position.dice();
    GameUi::Teaser roll{{},
                        position.rollsLeft() > 0 ? message("FiveDice", "What would you keep?")
                                                 : message("FiveDice", "Which box would you fill?")};
    for (const int face : dice.faces())
        roll.pieces.push_back(diePiece({face, 6, true}));
    return roll;
}

} // namespace

GameUi fiveDiceUi() {
    return {.gameId = fiveDiceType().id,
            .makeTab = newTab<FiveDiceTab>,
            .paintEmblem = paintFiveDice,
            .history = {.setupHeading = {},
                        .scoreHeading = message("FruitDice", "Points"),
                        .sheetOf = scoreCardOf},
            .keys = {{"1–5", message("FiveDice", "Keep or free a die, in Five Dice")},
                     {"Up, Down", message("FiveDice", "Move along the score card")},
                     {"Backspace", message("FiveDice", "Take back a box")}},
            .shelf = {1, message("FiveDice", "Keep some, roll the rest, and fill your card."), rollOf}};
}

} // namespace parlour
