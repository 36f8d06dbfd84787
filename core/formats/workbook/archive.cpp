#include "core/formats/workbook/archive.h"

#include "core/formats/workbook.h"
#include "core/formats/workbook/refusals.h"
#include "core/text/unicode.h"

#include <unzip.h>

#include <algorithm>
#include <array>

namespace parlour {
namespace {

std::istream& streamOf(void* opaque) {
    auto& stream = *static_cast<std::istream*>(opaque);
    stream.clear();
    return stream;
}

zlib_filefunc64_def readingFrom(std::istream& input) {
    zlib_filefunc64_def calls{};
    calls.opaque = &input;
    calls.zopen64_file = [](void* opaque, const void*, int) { return opaque; };
    calls.zread_file = [](void* opaque, void*, void* bytes, uLong size) {
        return static_cast<uLong>(
            streamOf(opaque).read(static_cast<char*>(bytes), static_cast<std::streamsize>(size)).gcount());
    };
    calls.ztell64_file = [](void* opaque, void*) { return static_cast<ZPOS64_T>(streamOf(opaque).tellg()); };
    calls.zseek64_file = [](void* opaque, void*, ZPOS64_T offset, int origin) -> long {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_END ? std::ios::end
                                                             : std::ios::cur;
        return streamOf(opaque).seekg(static_cast<std::streamoff>(offset), from) ? 0 : -1;
    };
    calls.zclose_file = [](void* opaque, void*) { // also called when the input turns out to be no archive
        streamOf(opaque).seekg(0);
        return 0;
    };
    calls.zerror_file = [](void*, void*) { return 0; };
    return calls;
}

/// One spelling of a part's name, without "." and "..". Some programs on Windows write backslashes.
std::string plainName(std::string_view name) {
    std::string plain;
    while (!name.empty()) {
        const std::string_view step = name.substr(0, name.find_first_of("/\\"));
        name.remove_prefix(std::min(step.size() + 1, name.size()));
        if (step == ".." && !plain.empty())
            plain.erase(plain.rfind('/'));
        else if (!step.empty() && step != "." && step != "..")
            plain.append("/").append(step);
    }
    return toLower(plain);
}

} // namespace

Archive::Archive(std::istream& input, Progress progress)
    : m_progress(std::move(progress)), m_zip(nullptr, unzClose) {
    zlib_filefunc64_def calls = readingFrom(input);
    m_packedSize = static_cast<std::uint64_t>(streamOf(&input).seekg(0, std::ios::end).tellg());
    m_zip.reset(unzOpen2_64("", &calls));
    if (!m_zip)
        return;
    unz_file_info64 entry{};
    std::array<char, 512> name{};
    for (int step = unzGoToFirstFile(m_zip.get());
         step == UNZ_OK && unzGetCurrentFileInfo64(m_zip.get(), &entry, name.data(), name.size() - 1, nullptr,
                                                   0, nullptr, 0) == UNZ_OK;
         step = unzGoToNextFile(m_zip.get())) {
        m_unpackedSize += std::min<std::uint64_t>(entry.uncompressed_size, Workbook::unpackedLimit + 1);
        if (unz64_file_pos at{}; isWithinLimits() && unzGetFilePos64(m_zip.get(), &at) == UNZ_OK)
            m_parts[plainName(name.data())] = {at.pos_in_zip_directory, at.num_of_file,
                                               entry.uncompressed_size};
    }
}

bool Archive::isWithinLimits() const {
    return m_packedSize <= Workbook::bytesLimit && m_unpackedSize <= Workbook::unpackedLimit;
}

bool Archive::has(std::string_view name) const {
    return m_parts.contains(plainName(name));
}

void Archive::walk(std::string_view name, XmlVisitor& visitor) {
    const auto found = m_parts.find(plainName(name));
    if (found == m_parts.end())
        throw workbookDamaged();
    walk(found->second, visitor);
}

void Archive::checkEveryPart() {
    XmlVisitor passingOver;
    for (const auto& [name, part] : m_parts)
        walk(part, passingOver);
}

void Archive::walk(const Part& part, XmlVisitor& visitor) {
    m_bytesWalked += part.size; // any number of sheets can name the same part
    if (m_bytesWalked > Workbook::unpackedLimit)
        throw workbookTooLarge();
    const unz64_file_pos at{part.offset, part.number};
    if (unzGoToFilePos64(m_zip.get(), &at) != UNZ_OK || unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
        throw workbookDamaged();
    std::uint64_t sizeRead = 0;
    const auto read = [&](std::span<char> buffer) {
        m_progress.checkStop();
        const int size = unzReadCurrentFile(m_zip.get(), buffer.data(), static_cast<unsigned>(buffer.size()));
        if (size < 0 || (sizeRead += size) > part.size)
            throw workbookDamaged();
        return static_cast<std::size_t>(size);
    };
    // Closing compares the checksum, but only of a part that has given all the bytes it should.
    if (!walkXml(read, visitor) || sizeRead != part.size || unzCloseCurrentFile(m_zip.get()) != UNZ_OK)
        throw workbookDamaged();
}

} // namespace parlour
