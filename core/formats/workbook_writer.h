#pragma once

#include "core/formats/table_writer.h"

#include <functional>

namespace parlour {

/// The bytes of an .xlsx file with one sheet, called @p sheetName, that holds what @p fill writes. Numbers
/// are numbers, except those that a spreadsheet would round, and text is never a formula or a date.
///
/// Throws an Error that points to CSV if it would be too large to import again, and another if it does
/// not read back as it was written.
std::string makeWorkbook(const std::string& sheetName, const std::function<void(TableWriter&)>& fill);

} // namespace parlour
