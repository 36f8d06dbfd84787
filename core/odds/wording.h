#pragma once

#include "core/odds/big_number.h"
#include "core/text/message.h"

namespace parlour {

/// "68.8%" or "25%". A chance that is not quite 0 or 1 is never rounded to it.
Message percentText(double fraction);
/// As percentText(), for an exact chance, which may be too near 0 or 1 for a double.
Message percentText(const mpz_class& ways, const mpz_class& outOf);
/// The "9" of "1 game in 9".
Message oneInText(const mpz_class& ways, const mpz_class& outOf);
/// "6/36". Large numbers are reduced, and if that is not enough, rounded to "≈0.526" or "≈1/1,234".
Message fractionText(const mpz_class& ways, const mpz_class& outOf);

} // namespace parlour
