#include "core/text/message.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace parlour {

Message message(const char* context, const char* text, const char* /*comment*/, std::int64_t count) {
    Message result;
    result.m_kind = Message::Kind::Sentence;
    result.m_context = context;
    result.m_source = text;
    result.m_count = count;
    return result;
}

std::string englishPlural(std::string_view text, std::int64_t count) {
    std::string result(text);
    for (const std::string_view ending : {"(s)", "(es)"}) {
        for (auto at = result.find(ending); at != std::string::npos; at = result.find(ending, at))
            result.replace(at, ending.size(), count == 1 ? "" : ending.substr(1, ending.size() - 2));
    }
    return result;
}

Message Message::verbatim(std::string text) {
    Message result;
    result.m_text = std::move(text);
    return result;
}

Message Message::number(double value, int decimals) {
    Message result;
    result.m_kind = Kind::Number;
    result.m_number = std::abs(value) * std::pow(10, decimals) <= 0.5 && value <= 0 ? 0 : value; // never "-0"
    result.m_decimals = decimals;
    return result;
}

Message Message::join(std::vector<Message> parts, std::string separator) {
    Message result;
    result.m_kind = Kind::List;
    result.m_parts = std::move(parts);
    result.m_text = std::move(separator);
    return result;
}

Message Message::arg(Message value) const {
    Message result = *this;
    result.m_parts.push_back(std::move(value));
    return result;
}

Message Message::arg(std::string_view value) const {
    return arg(verbatim(std::string(value)));
}

Message Message::arg(std::int64_t value) const {
    return arg(verbatim(std::to_string(value)));
}

std::string Message::render(const Language& language) const {
    if (m_kind == Kind::Verbatim)
        return language.embed ? language.embed(m_text) : m_text;
    if (m_kind == Kind::Sentence)
        return renderSentence(language);
    if (m_kind == Kind::Number) {
        if (language.formatNumber)
            return language.formatNumber(m_number, m_decimals);
        std::array<char, 400> digits{};
        char* const end = digits.data() + digits.size();
        return {digits.data(),
                std::to_chars(digits.data(), end, m_number, std::chars_format::fixed, m_decimals).ptr};
    }
    std::string result;
    for (const Message& part : m_parts)
        result += (&part == m_parts.data() ? "" : m_text) + part.render(language);
    return result;
}

std::string Message::renderSentence(const Language& language) const {
    const int count = static_cast<int>(std::min<std::int64_t>(m_count, std::numeric_limits<int>::max()));
    const std::string pattern = language.translate ? language.translate(m_context, m_source, count)
                                                   : englishPlural(m_source, m_count);
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char key = pattern[at] == '%' ? pattern[at + 1] : '\0';
        const auto index = static_cast<std::size_t>(key - '1');
        if (key == 'n') {
            result += std::to_string(m_count);
            ++at;
        } else if (index < m_parts.size()) {
            result += m_parts[index].render(language);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace parlour
