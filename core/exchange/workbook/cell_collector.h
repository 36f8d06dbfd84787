#pragma once

#include "core/exchange/workbook.h"

#include <orcus/spreadsheet/import_interface.hpp>

namespace parlour {

/// What liborcus reports a workbook's cells to. It fills @p book; both arguments must outlive it.
std::unique_ptr<orcus::spreadsheet::iface::import_factory> makeCellCollector(Workbook& book,
                                                                             const Progress& progress);

/// The refusal of a workbook that is past a limit.
Error workbookTooLarge();

} // namespace parlour
