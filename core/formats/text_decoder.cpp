#include "core/formats/text_decoder.h"

#include "core/formats/csv_writer.h"
#include "core/formats/file_kind.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace parlour {
namespace {

/// The encoding that a byte-order mark names, if it is one that spreadsheets write.
std::string markedEncoding(std::string_view start) {
    UErrorCode status = U_ZERO_ERROR;
    const char* marked =
        ucnv_detectUnicodeSignature(start.data(), static_cast<int>(start.size()), nullptr, &status);
    return marked && std::string_view(marked).starts_with("UTF-") && std::string_view(marked) != "UTF-7"
               ? marked
               : "";
}

/// UTF-16 without a mark shows itself by a zero in every other byte.
std::string wideEncoding(std::string_view start) {
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at)
        zeros[at % 2] += start[at] == '\0';
    if (std::min(zeros[0], zeros[1]) * 50 > start.size() || std::max(zeros[0], zeros[1]) * 4 <= start.size())
        return "";
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

EncodingError unclearEncoding() {
    return EncodingError(message(
        "Import",
        "Its letters are in an encoding that cannot be told for sure. Choose the encoding, or save it again as “CSV UTF-8”."));
}

} // namespace

TextDecoder::TextDecoder(std::istream& input, const Progress& progress, const std::string& encoding)
    : m_input(input), m_converter(nullptr, ucnv_close) {
    const std::string start = readBytes();
    std::string name = markedEncoding(start);
    const bool isGiven = name.empty() && !encoding.empty();
    if (name.empty())
        name = isGiven ? encoding : wideEncoding(start);
    if (name.empty())
        name = "UTF-8";

    refuseFormattedText(start);
    restart(name);
    std::size_t wideLetters = 0;
    for (std::string text = read(); !text.empty(); text = read()) {
        progress.checkStop();
        if (std::ranges::any_of(text, [](unsigned char byte) { return byte < '\t'; }))
            refuseBinaryFile(start);
        wideLetters += std::ranges::count_if(text, [](unsigned char byte) { return byte >= 0xC0; });
    }
    if (*m_strays > 0 && isGiven)
        throw EncodingError(message("Import", "Some of its letters are not in the encoding %1.").arg(name));
    if (*m_strays > 0 && (name != "UTF-8" || wideLetters * 20 >= *m_strays))
        throw unclearEncoding();
    if (*m_strays > 0)
        name = m_guess = guessWesternEncoding();
    restart(name);
}

void TextDecoder::checkName(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    if (const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status)); U_FAILURE(status))
        throw Error(
            message("Import", "There is no encoding “%1”. Names such as windows-1250 or macintosh work.")
                .arg(encoding));
}

void TextDecoder::restart(const std::string& encoding) {
    checkName(encoding);
    const auto countStray = [](const void* count, UConverterToUnicodeArgs*, const char*, int32_t,
                               UConverterCallbackReason reason, UErrorCode* error) {
        if (reason <= UCNV_IRREGULAR) {
            ++*static_cast<std::size_t*>(const_cast<void*>(count));
            *error = U_ZERO_ERROR;
        }
    };
    UErrorCode status = U_ZERO_ERROR;
    m_converter.reset(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(m_converter.get(), countStray, m_strays.get(), nullptr, nullptr, &status);
    m_atStart = true;
    m_input.clear();
    if (U_FAILURE(status) || !m_input.seekg(0))
        throw Error(message("Import", "It cannot be read."));
}

std::string TextDecoder::readBytes() {
    std::string bytes(1 << 16, '\0');
    bytes.resize(static_cast<std::size_t>(m_input.read(bytes.data(), std::ssize(bytes)).gcount()));
    if (m_input.bad())
        throw Error(message("Import", "It cannot be read."));
    return bytes;
}

// Accented letters lie from 0xC0 up in Windows-1252, and from 0x80 to 0x9F in Mac Roman.
std::string TextDecoder::guessWesternEncoding() {
    constexpr std::string_view windowsLowLetters = "\x8A\x92\x9A\x9E";
    constexpr unsigned char macApostrophe = 0xD5;
    bool hasWindowsLetters = false;
    bool hasMacLetters = false;
    int run = 0;
    restart("UTF-8");
    for (std::string bytes = readBytes(); !bytes.empty(); bytes = readBytes()) {
        for (const unsigned char byte : bytes) {
            hasWindowsLetters |= byte >= 0xC0 && byte != macApostrophe;
            hasMacLetters |= byte >= 0x80 && byte <= 0x9F &&
                             windowsLowLetters.find(static_cast<char>(byte)) == std::string_view::npos;
            run = byte >= 0x80 ? run + 1 : 0;
            // Western names never have four accented letters running, but Greek, Cyrillic and Asian ones do.
            if (run >= 4)
                throw unclearEncoding();
        }
    }
    return hasMacLetters && !hasWindowsLetters ? "macintosh" : "windows-1252";
}

std::string TextDecoder::read() {
    std::string text;
    // A piece may hold nothing but bytes that are passed over.
    while (text.empty() && !m_input.eof()) {
        const std::string bytes = readBytes();
        std::u16string wide(2 * bytes.size() + 8, u'\0');
        char16_t* to = wide.data();
        const char* from = bytes.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.get(), &to, to + wide.size(), &from, from + bytes.size(), nullptr,
                       static_cast<UBool>(m_input.eof()), &status);
        icu::UnicodeString(0, wide.data(), static_cast<int>(to - wide.data())).toUTF8String(text);
        while (m_atStart && text.starts_with(byteOrderMark))
            text.erase(0, byteOrderMark.size());
        m_atStart = false;
    }
    return text;
}

} // namespace parlour
