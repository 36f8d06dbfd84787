#pragma once

#include "core/games/game_type.h"
#include "core/lab/trial.h"

/// @file
/// The Lab as a game: one trial by hand is a match. Its setup is the design's ID and title, so that the
/// history holds no weights, and its moves carry their labels, so that they can be read without the design.

namespace parlour {

/// "s1a2b3c4d Two counters from a bag".
std::string labSetup(const lab::Design& design);
/// The title in a labSetup().
std::string titleOfLabSetup(std::string_view setup);
/// Makes a trial for the one seat of @p match. Throws an Error if it is too long to be stored.
void drawByHand(const lab::Recorder& recorder, Match& match, Random& random);
/// Throws an Error if drawByHand() would, for any trial.
void checkDrawable(const lab::Recorder& recorder);
/// Whether drawByHand() can have given that @p seat its draws, their labels and its score.
bool isTrialOf(const lab::Recorder& recorder, const Seat& seat);
/// What the seat of a match has drawn.
lab::Draws drawsOf(const Seat& seat);
/// What a trial came to: "red, blue", a number, or "never".
Message resultOfTrial(const Match& match);
/// The Lab's entry in the list of games. Its GameType::experiments also takes the text of a design's file.
const GameType& labType();

} // namespace parlour
