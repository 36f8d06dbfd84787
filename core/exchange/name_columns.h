#pragma once

#include "core/exchange/class_list.h"

namespace parlour {

/// Gives the columns of @p list their roles, by their @p headings and by what they hold. A choice that the
/// headings alone do not explain is added to its notes.
void chooseNameColumns(ClassList& list, const std::vector<std::string>& headings);

} // namespace parlour
