#include "core/exchange/text_decoder.h"

#include "core/exchange/csv_writer.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace parlour {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void refuseAs(const Message& kind) {
    throw Error(
        message("Import",
                "This is %1, not plain text. Save or export it as CSV, or copy the names and paste them.")
            .arg(kind));
}

void refuseKnownFormats(std::string_view start) {
    const auto startsWith = [start](std::initializer_list<std::string_view> marks) {
        return std::any_of(marks.begin(), marks.end(),
                           [start](std::string_view mark) { return start.starts_with(mark); });
    };
    if (startsWith({"PK\x03\x04", "\xD0\xCF\x11\xE0"}))
        refuseAs(message("Import", "a spreadsheet workbook, a document or a zip archive"));
    if (startsWith({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv, "RIFF"}))
        refuseAs(message("Import", "a picture"));
    if (startsWith({"%PDF-", "{\\rtf", "<?xml", "<!DOCTYPE", "<!doctype", "<html", "<HTML", "<table"}))
        refuseAs(message("Import", "a formatted document, such as a PDF or a web page"));
    if (startsWith({"SQLite format 3"}))
        throw Error(
            message("Import",
                    "This is a database, not plain text. To use a backup, choose Restore in the File menu."));
}

/// UTF-16 without a mark shows itself by a zero in every other byte.
const char* wideEncoding(std::string_view start) {
    UErrorCode status = U_ZERO_ERROR;
    const char* marked =
        ucnv_detectUnicodeSignature(start.data(), static_cast<int>(start.size()), nullptr, &status);
    if (marked &&
        (std::string_view(marked).starts_with("UTF-16") || std::string_view(marked).starts_with("UTF-32")))
        return marked;
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at)
        zeros[at % 2] += start[at] == '\0';
    if (std::min(zeros[0], zeros[1]) * 50 > start.size() || std::max(zeros[0], zeros[1]) * 4 <= start.size())
        return nullptr;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/// What a file's bytes give away about an encoding of one byte or more for each character.
struct Census {
    bool binary = false;
    std::size_t utf8Characters = 0;
    std::size_t strayBytes = 0;
    std::size_t windowsLetters = 0; // accented letters lie from 0xC0 up in Windows-1252,
    std::size_t macLetters = 0;     // and from 0x80 to 0x9F in Mac Roman
    int longestRun = 0;

    void count(unsigned char byte) {
        binary = binary || (byte < 9);
        if (m_expected > 0 && (byte & 0xC0) == 0x80) {
            utf8Characters += --m_expected == 0;
        } else {
            strayBytes += m_expected > 0;
            m_expected = byte < 0xC2 || byte > 0xF4 ? 0 : byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
            strayBytes += byte >= 0x80 && m_expected == 0;
        }
        windowsLetters += byte >= 0xC0 && byte != 0xD5; // the Mac's apostrophe
        macLetters += byte >= 0x80 && byte <= 0x9F &&
                      "\x8A\x92\x9A\x9E"sv.find(static_cast<char>(byte)) == std::string_view::npos;
        m_run = byte >= 0x80 ? m_run + 1 : 0;
        longestRun = std::max(longestRun, m_run);
    }

private:
    int m_expected = 0;
    int m_run = 0;
};

} // namespace

TextDecoder::TextDecoder(std::istream& input, const Progress& progress)
    : m_input(input), m_converter(nullptr, ucnv_close) {
    UErrorCode status = U_ZERO_ERROR;
    m_converter.reset(ucnv_open(findEncoding(progress).c_str(), &status));
    m_input.clear();
    if (!m_converter || !m_input.seekg(0))
        throw Error(message("Import", "It cannot be read."));
}

std::string TextDecoder::readBytes() {
    std::string bytes(1 << 16, '\0');
    bytes.resize(static_cast<std::size_t>(m_input.read(bytes.data(), std::ssize(bytes)).gcount()));
    if (m_input.bad())
        throw Error(message("Import", "It cannot be read."));
    return bytes;
}

std::string TextDecoder::findEncoding(const Progress& progress) {
    std::string bytes = readBytes();
    refuseKnownFormats(bytes);
    if (const char* wide = wideEncoding(bytes))
        return wide;
    Census census;
    for (; !bytes.empty() && !census.binary; bytes = readBytes()) {
        progress.checkStop();
        for (const char byte : bytes)
            census.count(static_cast<unsigned char>(byte));
    }
    census.count('\n');
    if (census.binary)
        refuseAs(message("Import", "a file of another kind"));
    if (census.strayBytes == 0)
        return "UTF-8";
    // Western names never have four accented letters running, but Greek, Cyrillic and Asian ones do.
    if (census.utf8Characters * 20 >= census.strayBytes || census.longestRun >= 4)
        throw Error(message(
            "Import",
            "Its letters are in an encoding that cannot be told for sure. Save it again as “CSV UTF-8”."));
    return m_guess = census.windowsLetters == 0 && census.macLetters > 0 ? "macintosh" : "windows-1252";
}

std::string TextDecoder::read() {
    const std::string bytes = readBytes();
    std::u16string wide(bytes.size() + 8, u'\0');
    char16_t* to = wide.data();
    const char* from = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(m_converter.get(), &to, to + wide.size(), &from, from + bytes.size(), nullptr,
                   static_cast<UBool>(m_input.eof()), &status);
    std::string text;
    icu::UnicodeString(0, wide.data(), static_cast<int>(to - wide.data())).toUTF8String(text);
    while (m_atStart && text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    m_atStart = false;
    return text;
}

} // namespace parlour
