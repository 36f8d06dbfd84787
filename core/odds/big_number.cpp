#include "core/odds/big_number.h"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace parlour {
namespace {

/// The quotient as a mantissa and a power of two.
std::pair<double, int> divide(const mpz_class& part, const mpz_class& whole) {
    long partExponent = 0;
    long wholeExponent = 0;
    const double mantissa =
        mpz_get_d_2exp(&partExponent, part.get_mpz_t()) / mpz_get_d_2exp(&wholeExponent, whole.get_mpz_t());
    return {mantissa, static_cast<int>(partExponent - wholeExponent)};
}

std::string digits(double value, int precision) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value,
                                       std::chars_format::general, precision)
                             .ptr};
}

} // namespace

mpz_class toBig(std::int64_t value) {
    return std::in_range<long>(value) ? mpz_class(static_cast<long>(value))
                                      : mpz_class(std::to_string(value));
}

mpz_class power(const mpz_class& base, int exponent) {
    mpz_class result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), static_cast<unsigned long>(exponent));
    return result;
}

mpz_class choose(int from, int taken) {
    mpz_class result;
    mpz_bin_uiui(result.get_mpz_t(), static_cast<unsigned long>(from), static_cast<unsigned long>(taken));
    return result;
}

double ratio(const mpz_class& part, const mpz_class& whole) {
    const auto [mantissa, exponent] = divide(part, whole);
    return std::ldexp(mantissa, exponent);
}

double log10Ratio(const mpz_class& part, const mpz_class& whole) {
    const auto [mantissa, exponent] = divide(part, whole);
    return std::log10(mantissa) + exponent * std::log10(2.0);
}

std::string formatRatio(const mpz_class& part, const mpz_class& whole) {
    if (const double value = ratio(part, whole); value > 1e-300 || part == 0)
        return digits(value, 15);
    const double logarithm = log10Ratio(part, whole);
    const double exponent = std::floor(logarithm);
    return digits(std::pow(10.0, logarithm - exponent), 11) + 'e' +
           std::to_string(static_cast<int>(exponent));
}

} // namespace parlour
