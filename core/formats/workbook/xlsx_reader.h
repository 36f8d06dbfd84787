#pragma once

namespace parlour {

class Archive;
class PackedWorkbook;

/// Fills @p book from an .xlsx or .xlsm file (ECMA-376, Transitional or Strict). Returns false if @p archive
/// is something else.
bool readXlsx(Archive& archive, PackedWorkbook& book);

} // namespace parlour
