#pragma once

#include "core/odds/big_number.h"
#include "core/text/message.h"

#include <optional>

/// @file
/// Chances as people write them, in both directions.

namespace parlour {

/// 1/4, 0.25 or 25%.
enum class ChanceStyle { Fraction, Decimal, Percent };

/// A number as it was typed. It is not reduced, and may be above 1.
struct TypedChance {
    mpz_class top;     ///< The 25 of 0.25.
    mpz_class bottom;  ///< Its 100. It is never 0.
    ChanceStyle style; ///< A bare whole number is a Decimal.
};

/// Reads "3/5", "⅗", "0.6", ".6", "0,6", "60 %", "%60", and "3 in 5" or "3 out of 5" in English or in that
/// @p language. A comma is always a decimal point.
std::optional<TypedChance> parseChance(std::string_view text, const Language& language = {});

/// Writes chances in one style, or as frequencies.
struct ChanceWriter {
    ChanceStyle style = ChanceStyle::Fraction; ///< For chances.
    std::int64_t trials = 0; ///< If it is not 0, what is written is how often to expect it in so many trials.

    /// The chance @p ways / @p outOf. A fraction is not reduced, and whatever is rounded starts with "≈".
    [[nodiscard]] Message write(const mpz_class& ways, const mpz_class& outOf) const;
};

} // namespace parlour
