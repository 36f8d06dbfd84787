#pragma once

#include "core/text/error.h"

#include <optional>

/// @file
/// Checks on what people type. Each takes the thing's name, @p what, to say which was wrong.

namespace parlour {

/// The most characters in a name, tag or title.
inline constexpr std::size_t nameLimit = 100;

/// A whole number with an optional sign and spaces around it. One that is too long for 64 bits becomes
/// the nearest that fits, so that it is refused as too large and not as a non-number.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// As parseInteger(), but also as people and spreadsheets dress a whole number: "1,000", "1 000" or "7.00".
std::optional<std::int64_t> parseFormattedInteger(std::string_view text);

/// Returns @p value, or throws an Error that names the range.
std::int64_t checkedRange(std::int64_t value, const Message& what, std::int64_t lowest, std::int64_t highest);

/// Reads a whole number, or throws an Error that names the range.
std::int64_t checkedInteger(std::string_view text, const Message& what, std::int64_t lowest,
                            std::int64_t highest);

/// Returns @p text trimmed. Throws an Error if it is too long or holds control characters.
std::string checkedText(std::string_view text, const Message& what, std::size_t limit = nameLimit);

/// As checkedText(), but refuses an empty text too.
std::string requiredText(std::string_view text, const Message& what);

} // namespace parlour
