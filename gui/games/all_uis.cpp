#include "gui/games/card_drop/card_drop_tab.h"
#include "gui/games/dice/dice_tab.h"
#include "gui/games/five_dice/five_dice_tab.h"
#include "gui/games/fruit_dice/fruit_dice_tab.h"
#include "gui/games/lab/lab_tab.h"
#include "gui/games/pig/pig_tab.h"
#include "gui/games/rock_paper_scissors/rock_paper_scissors_tab.h"
#include "gui/table/game_ui.h"

namespace parlour {

const std::vector<GameUi>& allGameUis() {
    static const std::vector<GameUi> uis{
        cardDropUi(), fruitDiceUi(), diceUi(), rockPaperScissorsUi(), pigUi(), fiveDiceUi(), labUi(),
    };
    return uis;
}

} // namespace parlour
