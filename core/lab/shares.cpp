#include "core/lab/shares.h"

#include "core/lab/design.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <numeric>

namespace parlour::lab {
namespace {

Shares readCounts(std::span<const std::string> typed) {
    Shares shares;
    for (const std::string& text : typed)
        shares.weights.push_back(checkedRange(parseFormattedInteger(text).value_or(0),
                                              message("Lab", "A count"), 0, Design::weightLimit));
    if (std::ranges::count(shares.weights, 0) == std::ssize(typed))
        throw Error(message("Lab", "At least one outcome needs a share."));
    return shares;
}

/// Gives 1 less the sum of the @p chances to the @p blanks, or throws an Error if that cannot make 1.
mpq_class shareOfBlank(const mpq_class& sum, long blanks, ChanceStyle style) {
    const auto text = [style](const mpq_class& chance) {
        return chance.get_den() == 1 && style == ChanceStyle::Fraction
                   ? Message::verbatim(chance.get_str())
                   : ChanceWriter{style}.write(chance.get_num(), chance.get_den());
    };
    if (sum > 1)
        throw Error(
            message("Lab", "The chances make %1, which is %2 too much.").arg(text(sum)).arg(text(sum - 1)));
    if (sum < 1 && blanks == 0)
        throw Error(
            message("Lab", "The chances make %1, so %2 is missing.").arg(text(sum)).arg(text(1 - sum)));
    return (1 - sum) / std::max(blanks, 1L);
}

} // namespace

bool isChance(std::string_view text, const Language& language) {
    return !parseFormattedInteger(text) && parseChance(text, language);
}

Shares readShares(std::span<const std::string> typed, const Language& language) {
    Shares shares;
    long blanks = 0;
    for (const std::string& text : typed) {
        if (trim(text).empty())
            ++blanks;
        else if (isChance(text, language))
            shares.style = parseChance(text, language)->style;
        else if (!parseFormattedInteger(text))
            throw Error(
                message("Lab", "“%1” is not a share. Type a count, or a chance such as 1/4, 0.25 or 25%.")
                    .arg(text));
    }
    if (!shares.style)
        return readCounts(typed);

    std::vector<std::optional<mpq_class>> chances;
    mpq_class sum;
    mpz_class whole = 1;
    for (const std::string& text : typed) {
        if (const std::int64_t count = parseFormattedInteger(text).value_or(0); count < 0 || count > 1)
            throw Error(
                message("Lab", "“%1” is a count among chances. Type them all as counts, or all as chances.")
                    .arg(text));
        const std::optional<TypedChance> chance = parseChance(text, language);
        chances.push_back(chance ? std::optional(mpq_class(mpq_class(chance->top) / chance->bottom))
                                 : std::nullopt);
        sum += chances.back().value_or(0);
        if (chance && chance->style == ChanceStyle::Fraction) // so that 2/6 stays in sixths
            whole = lcm(whole, chance->bottom);
    }
    const mpq_class rest = shareOfBlank(sum, blanks, *shares.style);
    for (const auto& chance : chances)
        whole = lcm(whole, chance.value_or(rest).get_den());
    for (const auto& chance : chances) {
        const mpz_class weight(chance.value_or(rest) * whole);
        if (weight > toBig(Design::weightLimit))
            throw Error(message("Lab", "These chances are finer than the limit of 1 in %1.")
                            .arg(Message::number(Design::weightLimit)));
        shares.weights.push_back(weight.get_si());
    }
    return shares;
}

std::vector<std::string> writeShares(const Shares& shares, const Language& language) {
    const mpz_class whole = toBig(std::reduce(shares.weights.begin(), shares.weights.end()));
    std::vector<std::string> texts;
    for (const std::int64_t weight : shares.weights) {
        texts.push_back(std::to_string(weight));
        if (!shares.style || weight == 0)
            continue;
        const std::string styled = ChanceWriter{*shares.style}.write(toBig(weight), whole).render(language);
        const bool isExact = shares.style != ChanceStyle::Fraction && parseChance(styled, language);
        texts.back() = isExact ? styled : texts.back() + '/' + whole.get_str();
    }
    return texts;
}

} // namespace parlour::lab
