#pragma once

#include <cstdint>
#include <string>

namespace parlour {

/// Seconds since 1970, now.
std::int64_t currentTime();
/// Such as "2026-03-01T09:30:00Z".
std::string formatUtc(std::int64_t seconds);

} // namespace parlour
