#pragma once

#include "core/games/design_trial.h"
#include "core/games/game_type.h"

/// @file
/// The Lab as a game: one trial by hand is a match.

namespace parlour {

/// The title in a labSetup().
std::string titleOfLabSetup(std::string_view setup);

/// Plays a trial for the one seat of @p match. Throws an Error if it is too long to be stored.
void drawByHand(const lab::Recorder& recorder, Match& match, Random& random);

/// What a trial came to: "red, blue", a number, or "never".
Message resultOfTrial(const Match& match);

/// The Lab's entry in the list of games. Its Rules::experiments also takes the text of a design's file.
const GameType& labType();

} // namespace parlour
