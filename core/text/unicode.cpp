#include "core/text/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

namespace parlour {
namespace {

icu::UnicodeString decode(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string encode(const icu::UnicodeString& text) {
    std::string result;
    return text.toUTF8String(result);
}

/// Calls one of ICU's factories, which fail only if its data is not installed.
template <class Factory>
auto* create(Factory factory) {
    UErrorCode status = U_ZERO_ERROR;
    auto* const service = factory(status);
    if (U_FAILURE(status))
        throw std::runtime_error(u_errorName(status));
    return service;
}

/// Calls visit(code point, its bytes). The code point is negative for bytes that are not UTF-8.
template <class Visit>
void forEachCodePoint(std::string_view text, Visit visit) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        UChar32 point = 0;
        U8_NEXT(bytes, at, text.size(), point);
        visit(point, text.substr(start, at - start));
    }
}

/// Whether @p byte is by itself a character that shows.
bool isPlain(char byte) {
    return byte > ' ' && byte < 0x7F;
}

} // namespace

std::vector<std::string> characters(std::string_view text) {
    const icu::UnicodeString source = decode(text);
    const std::unique_ptr<icu::BreakIterator> breaks(create([](UErrorCode& status) {
        return icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status);
    }));
    breaks->setText(source);
    std::vector<std::string> result;
    for (int start = 0, end = breaks->next(); end != icu::BreakIterator::DONE;
         start = end, end = breaks->next())
        result.push_back(encode(source.tempSubStringBetween(start, end)));
    return result;
}

std::string toUpper(std::string_view text) {
    return encode(decode(text).toUpper(icu::Locale::getRoot()));
}

std::string toLower(std::string_view text) {
    return encode(decode(text).toLower(icu::Locale::getRoot()));
}

std::string foldCase(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    return encode(create(icu::Normalizer2::getNFKCCasefoldInstance)->normalize(decode(text), status));
}

std::string plainWords(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    forEachCodePoint(
        encode(create(icu::Normalizer2::getNFDInstance)->normalize(decode(foldCase(text)), status)),
        [&](UChar32 point, std::string_view bytes) {
            if ((U_GET_GC_MASK(point) & U_GC_M_MASK) == 0)
                result += u_isalnum(point) ? bytes : " ";
        });
    return result;
}

// ICU's own title case gives "O'brien", so words are found here.
std::string capitalise(std::string_view text) {
    std::string result;
    std::string restOfWord;
    bool inWord = false;
    forEachCodePoint(text, [&](UChar32 point, std::string_view bytes) {
        const bool isWordPart = (U_GET_GC_MASK(point) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0;
        if (inWord && isWordPart) {
            restOfWord += bytes;
        } else {
            result += toLower(restOfWord) + encode(icu::UnicodeString(u_totitle(point)));
            restOfWord.clear();
        }
        inWord = isWordPart;
    });
    return result + toLower(restOfWord);
}

std::string collapseSpaces(std::string_view text, std::string_view separator) {
    std::string result;
    bool afterSpace = false;
    forEachCodePoint(text, [&](UChar32 point, std::string_view bytes) {
        const bool isSpace = u_isUWhiteSpace(point) != 0;
        if (!isSpace && afterSpace && !result.empty())
            result += separator;
        if (!isSpace)
            result += bytes;
        afterSpace = isSpace;
    });
    return result;
}

std::string trim(std::string_view text) {
    if (!text.empty() && isPlain(text.front()) && isPlain(text.back()))
        return std::string(text);
    const char* first = nullptr;
    const char* last = nullptr;
    forEachCodePoint(text, [&](UChar32 point, std::string_view bytes) {
        if (u_isUWhiteSpace(point))
            return;
        first = first ? first : bytes.data();
        last = bytes.data() + bytes.size();
    });
    return first ? std::string(first, last) : std::string();
}

std::string reverseCharacters(std::string_view text) {
    std::vector<std::string> parts = characters(text);
    std::reverse(parts.begin(), parts.end());
    std::string result;
    for (const std::string& part : parts)
        result += part;
    return result;
}

std::size_t characterCount(std::string_view text) {
    return characters(text).size();
}

bool hasControlCharacters(std::string_view text) {
    bool found = false;
    forEachCodePoint(text, [&](UChar32 point, std::string_view) {
        const bool turnsDirection =
            (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
        found = found || point < 0 || turnsDirection ||
                (U_GET_GC_MASK(point) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
    });
    return found;
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string sortKey(std::string_view text) {
    static const std::unique_ptr<const icu::Collator> collator(create([](UErrorCode& status) {
        return icu::Collator::createInstance(icu::Locale("root@colNumeric=yes"), status);
    }));
    const icu::UnicodeString source = decode(text);
    std::string key(48, '\0'); // enough for most names, which saves a second pass
    for (std::size_t room = 0; room < key.size();) {
        room = key.size();
        key.resize(static_cast<std::size_t>(collator->getSortKey(
            source, reinterpret_cast<std::uint8_t*>(key.data()), static_cast<int>(room))));
    }
    return key;
}

} // namespace parlour
