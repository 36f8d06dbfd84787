#pragma once

#include "core/lab/design.h"

namespace parlour::lab {

inline constexpr std::size_t fileLimit = 1'048'576; ///< Bytes of an experiment file.

/// Throws an Error if that many @p bytes are past it.
void checkFileSize(std::size_t bytes);

/// Reads the text of a .parlour file, and checks the design. Throws an Error that names the cause.
Design parseDesign(std::string_view json);
/// The reverse. The weights of a mystery are veiled.
std::string writeDesign(const Design& design);
/// The lowest version of the format that can hold @p design, which is the one that writeDesign() writes.
int versionOf(const Design& design);

} // namespace parlour::lab
