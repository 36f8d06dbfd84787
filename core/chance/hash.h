#pragma once

#include "core/chance/random.h"

#include <string>

namespace parlour {

/// Stirs @p text into @p hash. It is stored, so it must be the same with every compiler, as std::hash is not.
inline std::uint64_t hashOf(std::string_view text, std::uint64_t hash = 0) {
    for (const char byte : text)
        hash = Random(hash, static_cast<unsigned char>(byte)).next();
    return hash;
}

/// So many hexadecimal @p digits of @p hash, the lowest first.
inline std::string markOf(std::uint64_t hash, std::size_t digits) {
    std::string mark;
    for (; mark.size() < digits; hash >>= 4)
        mark += "0123456789abcdef"[hash % 16];
    return mark;
}

} // namespace parlour
