#pragma once

#include "core/text/error.h"

namespace parlour {

/// For a workbook that breaks its format or fails a checksum.
inline Error workbookDamaged() {
    return Error(message("Workbook",
                         "The workbook is damaged, or protected by a password. Save it again, or as CSV."));
}

/// For a workbook that is past a limit.
inline Error workbookTooLarge() {
    return Error(message("Workbook",
                         "A workbook can have at most 10 MB, and 100 MB unpacked. Save the sheet as CSV."));
}

/// For a workbook with a cell that is longer than any spreadsheet allows.
inline Error workbookCellTooLarge() {
    return Error(message("Workbook", "A cell of a workbook can have at most 1 MB."));
}

} // namespace parlour
