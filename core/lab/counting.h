#pragma once

#include "core/lab/trial.h"
#include "core/odds/distribution.h"

namespace parlour::lab {

/// The exact odds of a design's results, out of every order in which all its draws can fall. Where a draw
/// can come from devices of different weights, it has their least common multiple of ways. It pays no heed to
/// a veil. Throws an Error, before it starts, past Distribution::stepLimit.
Distribution countResults(const Recorder& recorder, const Progress& progress = {});

/// The same, by Recorder::sequenceOf().
Distribution countSequences(const Recorder& recorder, const Progress& progress = {});

} // namespace parlour::lab
