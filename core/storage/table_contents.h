#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlour {

/// Something of the user's that a table holds, so that its last copy is not pruned with a backup.
struct TableContents {
    std::string_view table; ///< Its name.
    /// Gives a text for each thing that it holds, in rising order. Null declares that the table holds nothing
    /// worth keeping a backup for.
    const char* listing = nullptr;
    std::int64_t since = 1;  ///< The first schema version in which the listing can be made.
    bool isIdentity = false; ///< Whether the texts are IDs that tell one store from another.
};

/// At least one entry for every table. The suite core_retention fails if a table has none.
std::span<const TableContents> tableContents();

} // namespace parlour
