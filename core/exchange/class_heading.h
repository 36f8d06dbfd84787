#pragma once

#include "core/exchange/class_list.h"

namespace parlour {

/// Finds the heading of @p list, which may take several rows, and gives the columns their roles from it.
/// Returns false, and changes nothing, if there is none. See CsvReader::spacedCommas() for @p
/// hasSpacedCommas.
bool findHeading(ClassList& list, bool hasSpacedCommas);

} // namespace parlour
