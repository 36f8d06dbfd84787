#pragma once

#include "core/compat/released_fields.h"

namespace parlour {

/// Completes a game's entry in the list of games: the @p facts, and one object of the class GameRules.
template <std::derived_from<Rules> GameRules>
GameType withRules(GameType facts) {
    facts.link.rules = &onlyRules<GameRules>();
    fillReleasedFields<GameRules>(facts);
    return facts;
}

} // namespace parlour
