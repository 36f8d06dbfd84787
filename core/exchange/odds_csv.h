#pragma once

#include "core/formats/csv_writer.h"
#include "core/games/experiment.h"
#include "core/odds/comparison.h"

namespace parlour {

/// total,ways,out_of,probability
void exportOddsCsv(const Distribution& odds, const Sink& sink);
/// result,ways,out_of,probability. Throws an Error if the odds are not to be had.
void exportOddsCsv(const ChanceModel& model, const Sink& sink);
/// result,count
void exportTallyCsv(const ChanceModel& model, const Tally& tally, const Sink& sink);
/// total,count
void exportTallyCsv(const Tally& tally, const Sink& sink);
/// total,count,trials,frequency,ways,out_of,probability; the last three are empty if they are not known.
void exportComparisonTable(const Experiment& experiment, const Comparison& comparison, TableWriter& table,
                           const Progress& progress = {});
/// exportComparisonTable() as CSV.
void exportComparisonCsv(const Experiment& experiment, const Comparison& comparison, const Sink& sink,
                         const Progress& progress = {});

} // namespace parlour
