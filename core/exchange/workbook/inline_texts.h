#pragma once

#include <orcus/spreadsheet/import_interface.hpp>

namespace parlour {

/// Reports the cells of the .xlsx file in @p bytes that hold their text themselves, as many programs other
/// than spreadsheets write them. Version 0.17 of liborcus passes over those.
void readInlineTexts(std::string_view bytes, orcus::spreadsheet::iface::import_factory& cells);

} // namespace parlour
