#pragma once

namespace parlour {

class Archive;
class PackedWorkbook;

/// Fills @p book from an .ods file (ODF 1.3). Returns false if @p archive is something else.
bool readOds(Archive& archive, PackedWorkbook& book);

} // namespace parlour
