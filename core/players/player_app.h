#pragma once

#include "core/players/player.h"

namespace parlour {

/// The search by gamer tag.
class PlayerApp {
public:
    /// A line such as "JOE, bloggs" for each player whose tag holds both their family name, in any case,
    /// and the digits of @p number. Every line ends in a line feed.
    static std::string execute(const std::vector<Player>& players, std::int64_t number);
};

} // namespace parlour
