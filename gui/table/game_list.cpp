#include "gui/table/game_list.h"

#include "gui/table/game_tab.h"
#include "gui/table/game_ui.h"

namespace parlour {

GameTab* makeGameTab(const std::string& gameId, Dealer& dealer, Roster& roster, QSettings& settings) {
    GameTab* tab = uiOf(gameId).makeTab(dealer, roster, settings);
    tab->reload();
    return tab;
}

} // namespace parlour
