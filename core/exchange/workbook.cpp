#include "core/exchange/workbook.h"

#include "core/exchange/workbook/cell_collector.h"
#include "core/exchange/workbook/inline_texts.h"

#include <orcus/orcus_ods.hpp>
#include <orcus/orcus_xlsx.hpp>
#include <unzip.h>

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
    calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
    return calls;
}

} // namespace

std::optional<std::uint64_t> Workbook::unpackedSize(std::istream& input) {
    zlib_filefunc64_def calls = readingFrom(input);
    std::optional<std::uint64_t> size;
    if (unzFile archive = unzOpen2_64("", &calls)) {
        size = 0;
        unz_file_info64 entry{};
        for (int step = unzGoToFirstFile(archive);
             step == UNZ_OK &&
             unzGetCurrentFileInfo64(archive, &entry, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK;
             step = unzGoToNextFile(archive))
            *size += std::min<std::uint64_t>(entry.uncompressed_size, unpackedLimit + 1);
        unzClose(archive);
    }
    streamOf(&input).seekg(0);
    return size;
}

std::optional<Workbook> Workbook::read(std::istream& input, const Progress& progress) {
    const std::optional<std::uint64_t> unpacked = unpackedSize(input);
    if (!unpacked)
        return std::nullopt;
    std::string bytes(bytesLimit + 1, '\0');
    bytes.resize(static_cast<std::size_t>(input.read(bytes.data(), std::ssize(bytes)).gcount()));
    streamOf(&input).seekg(0);
    if (bytes.size() > bytesLimit || *unpacked > unpackedLimit)
        throw workbookTooLarge();

    Workbook book;
    const auto cells = makeCellCollector(book, progress);
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
    try {
        if (orcus::orcus_xlsx::detect(data, bytes.size())) {
            readInlineTexts(bytes, *cells);
            orcus::orcus_xlsx(cells.get()).read_stream(bytes);
        } else if (orcus::orcus_ods::detect(data, bytes.size())) {
            orcus::orcus_ods(cells.get()).read_stream(bytes);
        } else {
            return std::nullopt;
        }
    } catch (const Error&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) { // the library's own reasons are about XML
        throw Error(message(
            "Workbook", "The workbook is damaged, or protected by a password. Save it again, or as CSV."));
    }
    return book;
}

} // namespace parlour
