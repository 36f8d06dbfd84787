#include "gui/game_list.h"

#include "gui/card_drop/card_drop_tab.h"
#include "gui/dice/dice_tab.h"
#include "gui/five_dice/five_dice_tab.h"
#include "gui/fruit_dice/fruit_dice_tab.h"
#include "gui/lab/lab_tab.h"
#include "gui/pig/pig_tab.h"
#include "gui/rock_paper_scissors/rock_paper_scissors_tab.h"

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
