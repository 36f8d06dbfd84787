#include "core/formats/file_kind.h"

#include "core/text/error.h"

#include <magic.h>

#include <algorithm>
#include <memory>

namespace parlour {
namespace {

std::string mediaType(std::string_view start) {
    const std::unique_ptr<magic_set, decltype(&magic_close)> library(magic_open(MAGIC_MIME_TYPE),
                                                                     magic_close);
    const char* const type = library && magic_load(library.get(), nullptr) == 0
                                 ? magic_buffer(library.get(), start.data(), start.size())
                                 : nullptr;
    return type ? type : "";
}

bool mentions(std::string_view type, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [type](std::string_view word) { return type.find(word) != std::string_view::npos; });
}

[[noreturn]] void refuseAs(const Message& kind) {
    throw Error(
        message("Import",
                "This is %1. Save or export it as CSV, .xlsx or .ods, or copy the names and paste them.")
            .arg(kind));
}

} // namespace

void refuseBinaryFile(std::string_view start) {
    const std::string type = mediaType(start);
    if (mentions(type, {"sqlite"}))
        throw Error(
            message("Import",
                    "This is a database, not plain text. To use a backup, choose Restore in the File menu."));
    if (mentions(type, {"image/"}))
        refuseAs(message("Import", "a picture"));
    if (mentions(type, {"zip", "document", "ole-storage", "CDFV2", "ms-excel", "msword", "encrypted"}))
        refuseAs(
            message("Import",
                    "a document, an archive, or a workbook that is old, damaged or protected by a password"));
    refuseAs(message("Import", "a file of another kind"));
}

// Only the first cell is shown to the library, or markup in a pupil's name would make a list a web page.
void refuseFormattedText(std::string_view start) {
    if (mentions(mediaType(start.substr(0, start.find_first_of(",;|\t\r\n"))), {"pdf", "rtf", "html", "xml"}))
        refuseAs(message("Import", "a formatted document, such as a PDF or a web page"));
}

} // namespace parlour
