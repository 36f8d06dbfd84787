#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>

namespace parlour {

/// GMP takes only long, which has 32 bits on Windows.
mpz_class toBig(std::int64_t value);

/// @p base multiplied by itself; 1 for an @p exponent of 0.
mpz_class power(const mpz_class& base, int exponent);

/// In how many ways that many can be @p taken @p from so many, in no order.
mpz_class choose(int from, int taken);

/// @p part / @p whole, however large both are. It is 0 if it is too small for a double.
double ratio(const mpz_class& part, const mpz_class& whole);

/// The common logarithm of @p part / @p whole, which must be above zero.
double log10Ratio(const mpz_class& part, const mpz_class& whole);

/// @p part / @p whole in decimal, with an exponent if it is tiny, even beyond a double's range.
std::string formatRatio(const mpz_class& part, const mpz_class& whole);

} // namespace parlour
