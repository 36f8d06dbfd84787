#pragma once

#include "core/lab/plan.h"
#include "core/lab/trial.h"

namespace parlour::lab {

/// Counts any design whose measure is not the sequence. It goes draw by draw, and joins the trials that have
/// the same device before them, the same counters left in it, and the same record so far.
Plan planDrawByDraw(const Recorder& recorder, const Progress& progress);

} // namespace parlour::lab
