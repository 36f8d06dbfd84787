#include "core/odds/chance_text.h"

#include "core/odds/wording.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <cmath>
#include <regex>

namespace parlour {
namespace {

constexpr int mostDecimals = 6;

/// @p top / @p bottom in full if it has at most @p exactUpTo decimals, and otherwise rounded to @p roundedTo.
Message decimalOf(const mpz_class& top, const mpz_class& bottom, int exactUpTo, int roundedTo) {
    for (int decimals = 0; decimals <= exactUpTo; ++decimals) {
        if (top * power(10, decimals) % bottom == 0)
            return Message::number(ratio(top, bottom), decimals);
    }
    return Message::join({Message::verbatim("≈"), Message::number(ratio(top, bottom), roundedTo)}, "");
}

} // namespace

std::optional<TypedChance> parseChance(std::string_view text, const Language& language) {
    if (text.size() > 4 * nameLimit)
        return std::nullopt;
    // Folding also turns ⅗ into 3⁄5, and wide digits into plain ones.
    const auto plain = [](std::string_view words) { return collapseSpaces(foldCase(words)); };
    const std::string typed = plain(text);
    static const std::regex decimal("(% ?)?([0-9]*)(?:[.,]([0-9]+))?( ?%)?");
    static const std::regex fraction("([0-9]+) ?([^0-9]+?) ?([0-9]*[1-9][0-9]*)");
    std::smatch parts;
    if (std::regex_match(typed, parts, decimal)) {
        const bool isPercent = parts[1].matched || parts[4].matched;
        if (parts.length(2) + parts.length(3) == 0 || (parts[1].matched && parts[4].matched))
            return std::nullopt;
        return TypedChance{mpz_class(parts.str(2) + parts.str(3), 10),
                           power(10, static_cast<int>(parts.length(3)) + (isPercent ? 2 : 0)),
                           isPercent ? ChanceStyle::Percent : ChanceStyle::Decimal};
    }
    if (!std::regex_match(typed, parts, fraction))
        return std::nullopt;
    bool isFraction = parts[2] == "/" || parts[2] == "⁄";
    for (const Message& pattern : {message("Odds", "%1 in %2"), message("Odds", "%1 out of %2")}) {
        const Message bare = pattern.arg("").arg("");
        isFraction =
            isFraction || parts[2] == plain(bare.render()) || parts[2] == plain(bare.render(language));
    }
    if (!isFraction)
        return std::nullopt;
    return TypedChance{mpz_class(parts.str(1), 10), mpz_class(parts.str(3), 10), ChanceStyle::Fraction};
}

Message ChanceWriter::write(const mpz_class& ways, const mpz_class& outOf) const {
    if (trials > 0)
        return decimalOf(ways * toBig(trials), outOf, 2, ways * toBig(trials) < outOf ? 2 : 1);
    const bool isTiny = ways > 0 && ways * power(10, mostDecimals) < outOf;
    if (style == ChanceStyle::Fraction || isTiny)
        return fractionText(ways, outOf);
    // Three significant digits, and more where a chance would otherwise be rounded to 1.
    const auto zerosOf = [&](const mpz_class& part) {
        return part <= 0 ? 0 : static_cast<int>(-log10Ratio(part, outOf));
    };
    const int decimals = std::max(zerosOf(ways) + 3, std::min(zerosOf(outOf - ways) + 1, mostDecimals));
    return style == ChanceStyle::Decimal
               ? decimalOf(ways, outOf, mostDecimals, decimals)
               : message("Odds", "%1%").arg(decimalOf(100 * ways, outOf, mostDecimals - 2, decimals - 2));
}

} // namespace parlour
