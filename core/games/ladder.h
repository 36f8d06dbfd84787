#pragma once

#include "core/games/game_type.h"

#include <set>

/// @file
/// A game's computers are a ladder, from the easiest up. A person climbs it by winning without help.

namespace parlour {

/// The computer to be offered to somebody who has @p beaten those: the one above the highest of them. There
/// is none above the top.
std::optional<Skill> nextOnLadder(const GameType& type, const std::set<Skill>& beaten);

/// The computers that a person has beaten without help in that finished @p match.
std::set<Skill> computersBeatenIn(const Match& match);

/// "You have beaten Gentle without help!", if a computer has been beaten in that finished @p match.
std::optional<Message> describeClimb(const GameType& type, const Match& match);

} // namespace parlour
