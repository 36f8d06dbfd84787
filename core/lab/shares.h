#pragma once

#include "core/odds/chance_text.h"

#include <span>

/// @file
/// The shares of one device's outcomes, as they are typed.

namespace parlour::lab {

/// What some typed shares come to.
struct Shares {
    std::vector<std::int64_t> weights;     ///< Whole. An outcome with 0 is not in the device.
    std::optional<ChanceStyle> style = {}; ///< That of the last chance; nothing for counts.
};

/// Whether @p text is a chance, and not a count or something unreadable.
bool isChance(std::string_view text, const Language& language = {});

/// Reads counts, or else chances that make 1. A blank count is 0, and blank chances share what is left
/// equally. Throws an Error that says what is unreadable, missing or too much.
Shares readShares(std::span<const std::string> typed, const Language& language = {});

/// The reverse. A chance that its style cannot write exactly is a fraction.
std::vector<std::string> writeShares(const Shares& shares, const Language& language = {});

} // namespace parlour::lab
