#include "core/games/game_type.h"

namespace parlour {

// Each game is declared and listed in one line. It is a list, because a linker drops self-registering
// objects from static libraries.
#define PARLOUR_GAMES(GAME)                                                                                  \
    GAME(cardDropType)                                                                                       \
    GAME(fruitDiceType)                                                                                      \
    GAME(diceType)                                                                                           \
    GAME(rockPaperScissorsType)

#define PARLOUR_DECLARE(name) const GameType& name();
#define PARLOUR_LIST(name) &(name)(),

PARLOUR_GAMES(PARLOUR_DECLARE)

const std::vector<const GameType*>& allGames() {
    static const std::vector<const GameType*> games{PARLOUR_GAMES(PARLOUR_LIST)};
    return games;
}

} // namespace parlour
