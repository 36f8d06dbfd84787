#include "gui/game_list.h"

#include "gui/game_tab.h"

#include <map>

namespace parlour {

using TabMaker = GameTab*(Dealer&, Roster&, QSettings&);

// Each game's ID, and the function in its folder that makes its tab.
#define PARLOUR_TABS(TAB)                                                                                    \
    TAB("card-drop", makeCardDropTab)                                                                        \
    TAB("fruit-dice", makeFruitDiceTab)                                                                      \
    TAB("dice", makeDiceTab)                                                                                 \
    TAB("rock-paper-scissors", makeRockPaperScissorsTab)

#define PARLOUR_DECLARE(id, maker) TabMaker maker;
#define PARLOUR_LIST(id, maker) {(id), (maker)},

PARLOUR_TABS(PARLOUR_DECLARE)

GameTab* makeGameTab(const std::string& gameId, Dealer& dealer, Roster& roster, QSettings& settings) {
    static const std::map<std::string, TabMaker*> makers{PARLOUR_TABS(PARLOUR_LIST)};
    GameTab* tab = makers.at(gameId)(dealer, roster, settings);
    tab->reload();
    return tab;
}

} // namespace parlour
