#include "core/text/input.h"

#include "core/text/unicode.h"

#include <charconv>
#include <limits>
#include <regex>

namespace parlour {
namespace {

Error outOfRange(const Message& what, std::int64_t lowest, std::int64_t highest) {
    return Error(message("Input", "%1 must be a whole number from %2 to %3.")
                     .arg(what)
                     .arg(Message::number(static_cast<double>(lowest)))
                     .arg(Message::number(static_cast<double>(highest))));
}

} // namespace

std::optional<std::int64_t> parseInteger(std::string_view text) {
    const std::string trimmed = trim(text);
    std::string_view digits = trimmed;
    bool negative = false;
    for (const std::string_view sign : {"+", "-", "−"}) {
        if (trimmed.starts_with(sign)) {
            digits.remove_prefix(sign.size());
            negative = sign != "+";
        }
    }
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    std::int64_t value = std::numeric_limits<std::int64_t>::max(); // left as it is on overflow
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return negative ? -value : value;
}

std::optional<std::int64_t> parseFormattedInteger(std::string_view text) {
    if (const auto plain = parseInteger(text))
        return plain;
    // Only whole groups of three, and none after a leading 0, so that "2.5" is not 25 and "0.125" is not 125.
    static const std::regex fraction("[^0-9]*0*[.,][0-9]{3}.*");
    static const std::regex dressing("[., ](?=[0-9]{3}([^0-9]|$))|[.,]00?$");
    if (text.size() > 40 || std::regex_match(trim(text), fraction))
        return std::nullopt;
    return parseInteger(std::regex_replace(collapseSpaces(text), dressing, ""));
}

std::int64_t checkedRange(std::int64_t value, const Message& what, std::int64_t lowest,
                          std::int64_t highest) {
    if (value < lowest || value > highest)
        throw outOfRange(what, lowest, highest);
    return value;
}

std::int64_t checkedInteger(std::string_view text, const Message& what, std::int64_t lowest,
                            std::int64_t highest) {
    if (const auto value = parseInteger(text))
        return checkedRange(*value, what, lowest, highest);
    throw outOfRange(what, lowest, highest);
}

std::string checkedText(std::string_view text, const Message& what, std::size_t limit) {
    // Accents can be stacked without end, so the bytes are bounded as well as the characters.
    constexpr std::size_t bytesPerCharacter = 32;
    std::string trimmed = trim(text);
    if (trimmed.size() > limit &&
        (trimmed.size() > limit * bytesPerCharacter || characterCount(trimmed) > limit)) {
        throw Error(message("Input", "%1 can have at most %2 characters.")
                        .arg(what)
                        .arg(Message::number(static_cast<double>(limit))));
    }
    if (hasControlCharacters(trimmed))
        throw Error(
            message("Input", "%1 cannot hold control characters, such as tabs or line breaks.").arg(what));
    return trimmed;
}

std::string requiredText(std::string_view text, const Message& what) {
    std::string result = checkedText(text, what);
    if (result.empty())
        throw Error(message("Input", "%1 cannot be empty.").arg(what));
    return result;
}

} // namespace parlour
