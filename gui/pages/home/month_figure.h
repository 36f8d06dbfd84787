#pragma once

#include "core/statistics/month_table.h"
#include "gui/charts/chart.h"

namespace parlour {

class Roster;

/// A @p month as a table, with the best scores in the first game on the shelf that has any.
Figure monthFigure(const MonthTable& month, const Roster& roster);

} // namespace parlour
