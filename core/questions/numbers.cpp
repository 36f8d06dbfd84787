#include "core/questions/numbers.h"

#include "core/text/input.h"
#include "core/text/unicode.h"

#include <regex>
#include <set>

namespace parlour::quiz {
namespace {

/// How a typed number stands to a value.
enum class Fit { Right, CutShort, OneDigit, Wrong };

/// Folding turns 16⅔ into 162⁄3, so the two are parted first.
std::string foldNumber(std::string_view typed) {
    std::string folded;
    for (const std::string& letter : characters(typed)) {
        const std::string plain = foldCase(letter);
        folded += plain != "⁄" && plain.find("⁄") != std::string::npos ? ' ' + plain : plain;
    }
    return collapseSpaces(folded);
}

/// Beside the forms of a chance, an expected number may be "1,000.5", "16 2/3" or "38 out of 200".
std::optional<TypedChance> readExpected(const std::string& text, std::int64_t trials,
                                        const Language& language) {
    static const std::regex grouped(R"([1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?)");
    static const std::regex mixed("([0-9]+) ([0-9]+(?:/|⁄)[0-9]+)");
    std::smatch parts;
    if (std::regex_match(text, parts, grouped) &&
        parts[1] != Message::number(0, 1).render(language).substr(1, 1)) {
        std::string digits = text;
        std::erase(digits, *parts[1].first);
        return parseChance(digits);
    }
    const bool isMixed = std::regex_match(text, parts, mixed);
    std::optional<TypedChance> number = parseChance(isMixed ? parts.str(2) : text, language);
    if (number && isMixed)
        number->top += mpz_class(parts.str(1), 10) * number->bottom;
    const bool isWorded = text.find('/') == std::string::npos && text.find("⁄") == std::string::npos;
    if (number && number->style == ChanceStyle::Fraction && isWorded && number->bottom == toBig(trials))
        return TypedChance{number->top, 1, ChanceStyle::Decimal};
    return number;
}

bool isRatio(const std::string& text, const Language& language) {
    static const std::regex pair("[0-9.,]+ ?([^0-9]+?) ?[0-9.,]+");
    const Message word = message("Questions", "%1 to %2").arg("").arg("");
    std::smatch parts;
    return std::regex_match(text, parts, pair) && (parts[1] == ":" || parts[1] == foldNumber(word.render()) ||
                                                   parts[1] == foldNumber(word.render(language)));
}

std::string plainOf(const TypedChance& number) {
    if (number.style == ChanceStyle::Fraction)
        return number.top.get_str() + '/' + number.bottom.get_str();
    const bool isPercent = number.style == ChanceStyle::Percent;
    const std::size_t decimals = number.bottom.get_str().size() - (isPercent ? 3 : 1);
    std::string digits = number.top.get_str();
    digits.insert(0, decimals + 1 - std::min(digits.size(), decimals + 1), '0');
    if (decimals > 0)
        digits.insert(digits.size() - decimals, ".");
    return isPercent ? digits + '%' : digits;
}

Fit fitOf(const TypedChance& typed, const mpq_class& value, bool isExpected) {
    const mpq_class scaled = value * typed.bottom;
    if (scaled == typed.top)
        return Fit::Right;
    const bool isWhole = typed.bottom == 1;
    // A chance of 0 or 1 is a claim of certainty, and no rounding.
    if (typed.style == ChanceStyle::Fraction || (!isExpected && isWhole) || (typed.top == 0 && !isWhole))
        return Fit::Wrong;
    if (mpz_class(scaled + mpq_class(1, 2)) == typed.top)
        return typed.top >= 10 || isWhole ? Fit::Right : Fit::OneDigit;
    return mpz_class(scaled) == typed.top && typed.top > 0 ? Fit::CutShort : Fit::Wrong;
}

Mark unread(const Message& why) {
    return {.why = why};
}

} // namespace

mpq_class Blank::chance() const {
    return value / toBig(std::max<std::int64_t>(trials, 1));
}

Blank Blank::outOf(std::int64_t many) const {
    Blank expected = *this;
    expected.trials = many;
    const mpz_class factor = toBig(std::max<std::int64_t>(many, 1));
    expected.value *= factor;
    for (auto& slip : expected.slips)
        slip.second *= factor;
    return expected;
}

Message Blank::write(const mpq_class& number, ChanceStyle style) const {
    if (trials > 0 && number < mpq_class(1, 10)) // two decimals would be too rough to be marked right
        return ChanceWriter{ChanceStyle::Decimal}.write(number.get_num(), number.get_den());
    if (trials > 0)
        return ChanceWriter{.trials = 1}.write(number.get_num(), number.get_den());
    return number.get_den() == 1 && style == ChanceStyle::Fraction
               ? Message::verbatim(number.get_str())
               : ChanceWriter{style}.write(number.get_num(), number.get_den());
}

Mark Blank::mark(std::string_view typed, const Language& language) const {
    const std::string text = typed.size() > 4 * nameLimit ? "" : foldNumber(typed);
    const bool isExpected = trials > 0;
    const std::optional<TypedChance> number =
        isExpected ? readExpected(text, trials, language) : parseChance(text, language);
    if (!number)
        return unread(
            isExpected ? message("Questions", "That cannot be read. Type a number, such as 12 or 12.5.")
            : isRatio(text, language)
                ? message("Questions",
                          "That is a ratio. Write a chance as a fraction, a decimal or a percentage.")
                : message("Questions", "That cannot be read. Type a fraction, a decimal or a percentage."));
    if (!isExpected && number->style == ChanceStyle::Decimal && number->top >= 2 * number->bottom &&
        number->top <= 100 * number->bottom)
        return unread(
            message("Questions", "A chance is at most 1. If you mean a percentage, add the % sign."));

    Mark mark{Verdict::Again, plainOf(*number)};
    switch (fitOf(*number, value, isExpected)) {
    case Fit::Right:
        mark.verdict = Verdict::Right;
        return mark;
    case Fit::CutShort:
        mark.why = message("Questions", "That is cut short. Round it, or give more digits.");
        return mark;
    case Fit::OneDigit:
        mark.why = message("Questions", "That is too rough. Give at least two significant digits.");
        return mark;
    default:
        mark.verdict = Verdict::Wrong;
    }
    std::set<Slip> fitting;
    for (const auto& slip : slips) {
        if (fitOf(*number, slip.second, isExpected) == Fit::Right)
            fitting.insert(slip.first);
    }
    if (fitting.size() == 1)
        mark.slip = *fitting.begin();
    return mark;
}

mpq_class valueOfPlain(std::string_view plain) {
    const std::optional<TypedChance> number = parseChance(plain);
    return number ? mpq_class(mpq_class(number->top) / number->bottom) : mpq_class(0);
}

} // namespace parlour::quiz
