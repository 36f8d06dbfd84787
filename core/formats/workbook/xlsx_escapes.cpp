#include "core/formats/workbook/xlsx_escapes.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>

namespace parlour {
namespace {

constexpr std::size_t escapeSize = std::string_view("_x000D_").size();

/// The UTF-16 unit of the escape that @p text starts with.
std::optional<char16_t> leadingEscape(std::string_view text) {
    if (text.size() < escapeSize || !text.starts_with("_x") || text[escapeSize - 1] != '_')
        return std::nullopt;
    std::uint16_t unit = 0;
    const char* const end = &text[escapeSize - 1];
    return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional<char16_t>(unit) : std::nullopt;
}

} // namespace

std::string unescapeXlsx(std::string_view stored) {
    std::string text;
    while (!stored.empty()) {
        icu::UnicodeString units; // an emoji takes two escapes
        for (; const std::optional<char16_t> unit = leadingEscape(stored); stored.remove_prefix(escapeSize))
            units.append(*unit);
        const std::string_view plain = stored.substr(0, stored.find('_', 1));
        units.toUTF8String(text) += plain;
        stored.remove_prefix(plain.size());
    }
    return text;
}

std::string escapeXlsx(std::string_view text) {
    std::string stored;
    while (!text.empty()) {
        std::size_t size = std::min({text.find('_', 1), text.find('\xEF', 1), text.size()});
        if (leadingEscape(text)) {
            stored.append("_x005F_").append(text.substr(1, size - 1));
        } else if (text.starts_with("\uFFFE") || text.starts_with("\uFFFF")) { // XML bars these two
            stored += text.starts_with("\uFFFE") ? "_xFFFE_" : "_xFFFF_";
            size = std::string_view("\uFFFF").size();
        } else {
            stored += text.substr(0, size);
        }
        text.remove_prefix(size);
    }
    return stored;
}

} // namespace parlour
