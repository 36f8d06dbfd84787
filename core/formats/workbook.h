#pragma once

#include "core/formats/csv_reader.h"

#include <optional>

namespace parlour {

/// The cells of an .xlsx or .ods file as text: numbers in plain digits, and formulas as their last result.
struct Workbook {
    static constexpr std::size_t bytesLimit = 10U << 20U;     ///< Of the file.
    static constexpr std::size_t unpackedLimit = 100U << 20U; ///< Of what is in it.

    /// One sheet.
    struct Sheet {
        std::string name;         ///< As on its tab.
        std::vector<CsvRow> rows; ///< Those that have anything in them.
        /// The first row with a formula whose result could not be read, or 0.
        std::int64_t unreadFormula = 0;
    };

    std::vector<Sheet> sheets; ///< Those that have anything in them.
    std::int64_t dayZero =
        -2'209'161'600; ///< The time from which its dates count days, in seconds since 1970.

    /// Nothing if @p input, which must be able to seek, is no workbook. Throws an Error if it is one, but
    /// damaged or past a limit.
    static std::optional<Workbook> read(std::istream& input, const Progress& progress = {});
    /// The size of all that is in a zip archive, which both formats are; nothing for any other file.
    static std::optional<std::uint64_t> unpackedSize(std::istream& input);
};

} // namespace parlour
