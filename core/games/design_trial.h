#pragma once

#include "core/games/match.h"
#include "core/games/position.h"
#include "core/lab/trial.h"

/// @file
/// One trial of a user's design as a match. Its setup is the design's ID and title, so that the history holds
/// no weights, and its moves carry their labels, so that they can be read without the design.

namespace parlour {

/// "s1a2b3c4d Two counters from a bag".
std::string labSetup(const lab::Design& design);

/// Where a trial stands before its first draw. Play throws an Error for a trial that is too long to be
/// stored.
std::unique_ptr<Position> startTrial(const lab::Recorder& recorder);

/// Throws an Error if any trial would be too long to be stored.
void checkDrawable(const lab::Recorder& recorder);

/// Whether a trial can have given that @p seat its draws, their labels and its score.
bool isTrialOf(const lab::Recorder& recorder, const Seat& seat);

/// What the seat of a match has drawn.
lab::Draws drawsOf(const Seat& seat);

} // namespace parlour
