#pragma once

#include "core/lab/trial.h"
#include "core/odds/comparison.h"
#include "gui/charts/chart.h"

namespace parlour {

/// The running profit of what has been seen, beside the expected one if that is known. The design needs a
/// wager.
Figure profitChart(const lab::Recorder& recorder, const Comparison& comparison);
/// The profit so far and the exact expected gain, in words.
QString describeProfit(const lab::Recorder& recorder, const Comparison& comparison);

} // namespace parlour
