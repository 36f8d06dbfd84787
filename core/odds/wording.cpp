#include "core/odds/wording.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

Message tenths(double value) {
    const long long rounded = std::llround(value * 10);
    return Message::number(static_cast<double>(rounded) / 10, rounded % 10 == 0 ? 0 : 1);
}

} // namespace

Message percentText(double fraction) {
    if (fraction > 0 && fraction < 0.0005)
        return message("Odds", "<%1%").arg(tenths(0.1));
    if (fraction < 1 && fraction >= 0.9995)
        return message("Odds", ">%1%").arg(tenths(99.9));
    return message("Odds", "%1%").arg(tenths(100 * fraction));
}

Message percentText(const mpz_class& ways, const mpz_class& outOf) {
    return percentText(ways == 0 ? 0 : ways == outOf ? 1 : std::clamp(ratio(ways, outOf), 1e-9, 1 - 1e-9));
}

Message oneInText(const mpz_class& ways, const mpz_class& outOf) {
    if (const double digits = log10Ratio(outOf, ways); digits > 12)
        return Message::verbatim("10^" + std::to_string(std::lround(digits)));
    const double odds = ratio(outOf, ways);
    return tenths(odds < 5 ? odds : std::round(odds));
}

Message fractionText(const mpz_class& ways, const mpz_class& outOf) {
    const mpz_class factor = outOf > 10'000 ? gcd(ways, outOf) : mpz_class(1);
    const mpz_class top = ways / factor;
    const mpz_class bottom = outOf / factor;
    if (top == 0 && factor > 1)
        return Message::verbatim("0");
    if (bottom >= 1'000'000'000 && ways * 100 >= outOf)
        return Message::join({Message::verbatim("≈"), Message::number(ratio(ways, outOf), 3)}, "");
    if (bottom < 1'000'000'000)
        return Message::verbatim(top.get_str() + '/' + bottom.get_str());
    return Message::join({Message::verbatim("≈1/"), oneInText(ways, outOf)}, "");
}

} // namespace parlour
