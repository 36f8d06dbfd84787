#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// @file
/// Values as both workbook formats store them, which is by XML Schema.

namespace parlour {

/// A count or an index; nothing unless @p stored is one that fits in 32 bits.
std::optional<std::uint32_t> storedCount(std::string_view stored);
/// Whether @p stored is "1" or "true".
bool storedFlag(std::string_view stored);
/// A number in its plainest digits: "1.5E-3" is "0.0015". Anything else stays as it is.
std::string storedNumber(std::string_view stored);
/// A date, with or without a time, as formatUtc() writes it. One that parseUtc() cannot read stays as it is.
std::string storedDate(std::string_view stored);
/// The start of a day, such as "1904-01-01", in seconds since 1970.
std::optional<std::int64_t> storedDay(std::string_view stored);

} // namespace parlour
