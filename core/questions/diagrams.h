#pragma once

#include "core/questions/task.h"

/// @file
/// The blanks of diagrams, in the order in which a class would work them out.

namespace parlour::quiz {

/// Gives a @p task a blank for each branch, draw by draw, and then one for each path. Throws an Error if
/// there is no such tree.
void solveTree(Task& task);

/// Gives a @p task a blank for both events, only the first, only the second and neither. A table then has
/// the totals for the first, not the first, the second and not the second.
void solveRegions(Task& task, const Progress& progress);

} // namespace parlour::quiz
