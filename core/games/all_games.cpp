#include "core/games/card_drop/card_drop.h"
#include "core/games/dice/dice_game.h"
#include "core/games/five_dice/five_dice.h"
#include "core/games/fruit_dice/fruit_dice.h"
#include "core/games/lab/lab_type.h"
#include "core/games/pig/pig.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"

namespace parlour {

// It is a list, because a linker drops self-registering objects from static libraries.
const std::vector<const GameType*>& allGames() {
    static const std::vector<const GameType*> games{
        &cardDropType(), &fruitDiceType(), &diceType(), &rockPaperScissorsType(),
        &pigType(),      &fiveDiceType(),  &labType(),
    };
    return games;
}

} // namespace parlour
