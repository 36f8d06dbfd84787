#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace parlour {

/// Seconds since 1970, now.
std::int64_t currentTime();
/// Such as "2026-03-01T09:30:00Z".
std::string formatUtc(std::int64_t seconds);
/// Reads a year-first date and time, also as spreadsheets rewrite it; without a zone it is UTC.
/// "01/03/2026" gives nothing, since it could be January or March.
std::optional<std::int64_t> parseUtc(std::string_view text);

} // namespace parlour
