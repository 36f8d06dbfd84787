#include "gui/games/game_list.h"

#include "gui/games/card_drop/card_drop_tab.h"
#include "gui/games/dice/dice_tab.h"
#include "gui/games/five_dice/five_dice_tab.h"
#include "gui/games/fruit_dice/fruit_dice_tab.h"
#include "gui/games/lab/lab_tab.h"
#include "gui/games/pig/pig_tab.h"
#include "gui/games/rock_paper_scissors/rock_paper_scissors_tab.h"

#include <map>

namespace parlour {
namespace {

template <class Tab>
GameTab* make(Dealer& dealer, Roster& roster, QSettings& settings) {
    return new Tab(dealer, roster, settings);
}

} // namespace

GameTab* makeGameTab(const std::string& gameId, Dealer& dealer, Roster& roster, QSettings& settings) {
    static const std::map<std::string, GameTab* (*)(Dealer&, Roster&, QSettings&)> makers{
        {"card-drop", make<CardDropTab>},
        {"fruit-dice", make<FruitDiceTab>},
        {"dice", make<DiceTab>},
        {"rock-paper-scissors", make<RockPaperScissorsTab>},
        {"pig", make<PigTab>},
        {"five-dice", make<FiveDiceTab>},
        {"lab", make<LabTab>},
    };
    GameTab* tab = makers.at(gameId)(dealer, roster, settings);
    tab->reload();
    return tab;
}

} // namespace parlour
