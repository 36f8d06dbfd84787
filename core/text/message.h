#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// How to word a Message. An empty one is English with plain digits.
struct Language {
    /// Gives the translation of a text, in the plural form for @c count if that is not negative.
    std::function<std::string(const char* context, const char* text, int count)> translate;
    /// Writes a number with that many decimals, as the reader's country does.
    std::function<std::string(double value, int decimals)> formatNumber;
    /// Readies text that is not translated, such as a name, for its place in a sentence.
    std::function<std::string(const std::string& text)> embed = {};
};

/// A sentence as a value: it carries its arguments and is worded only when it is shown.
class Message {
public:
    Message() = default;

    /// Text that is never translated, such as a player's name.
    static Message verbatim(std::string text);
    /// A quantity, grouped and pointed in the reader's way.
    static Message number(double value, int decimals = 0);
    /// Several messages, one after another.
    static Message join(std::vector<Message> parts, std::string separator);

    /// Fills the next of %1 to %9. An argument is never searched for placeholders itself.
    [[nodiscard]] Message arg(Message value) const;
    /// Fills the next placeholder with text, as it is.
    [[nodiscard]] Message arg(std::string_view value) const;
    /// Fills the next placeholder with plain digits.
    [[nodiscard]] Message arg(std::int64_t value) const;

    /// The finished text, in UTF-8.
    [[nodiscard]] std::string render(const Language& language = {}) const;

private:
    enum class Kind { Verbatim, Sentence, Number, List };
    friend Message message(const char* context, const char* text, const char* comment, std::int64_t count);

    [[nodiscard]] std::string renderSentence(const Language& language) const;

    Kind m_kind = Kind::Verbatim;
    const char* m_context = nullptr;
    const char* m_source = nullptr;
    std::int64_t m_count = -1;
    double m_number = 0;
    int m_decimals = 0;
    std::string m_text;
    std::vector<Message> m_parts;
};

/// A translatable sentence. The arguments are those of Qt's translate(), so that lupdate finds them;
/// @p comment must stay null. A @p count fills %n and picks the plural, written "match(es)".
Message message(const char* context, const char* text, const char* comment = nullptr,
                std::int64_t count = -1);

/// Resolves every "word(s)" in @p text for @p count.
std::string englishPlural(std::string_view text, std::int64_t count);

} // namespace parlour
