#pragma once

#include <cmath>
#include <numbers>

namespace parlour {

/// The logarithm of the gamma function of a positive @p x, by Stirling's series. Unlike std::lgamma, which
/// sets a global, any thread may use it.
inline double logGamma(double x) {
    constexpr double leastForSeries = 20;
    double product = 1;
    while (x < leastForSeries)
        product *= x++;
    const double small = 1 / (x * x);
    return (x - 0.5) * std::log(x) - x + std::log(2 * std::numbers::pi) / 2 - std::log(product) +
           (1.0 / 12 - small * (1.0 / 360 - small * (1.0 / 1260 - small / 1680))) / x;
}

} // namespace parlour
