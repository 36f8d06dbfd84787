#pragma once

#include "core/text/error.h"
#include "core/text/paths.h"

#include <cstring>
#include <fstream>

namespace parlour {

/// A file that is to be imported.
struct InputFile {
    /// Opens the file at @p path, or throws an Error that says why it cannot.
    explicit InputFile(const std::string& path) : stream(toPath(path), std::ios::binary) {
        const int reason = errno;
        std::error_code notAPlainFile;
        if (std::filesystem::is_directory(toPath(path), notAPlainFile))
            throw Error(message("Import", "It is a folder. Choose the files in it."));
        if (!stream)
            throw Error(message("Import", "It cannot be opened: %1.").arg(std::strerror(reason)));
        const std::uintmax_t bytes = std::filesystem::file_size(toPath(path), notAPlainFile);
        size = notAPlainFile ? 0 : bytes;
    }

    /// Its bytes, but only one more than the @p limit.
    std::string readUpTo(std::size_t limit) {
        std::string bytes(std::min<std::uintmax_t>(size == 0 ? limit : size, limit) + 1, '\0');
        bytes.resize(stream.read(bytes.data(), std::ssize(bytes)).gcount());
        return bytes;
    }

    std::ifstream stream;    ///< Its bytes.
    std::uintmax_t size = 0; ///< 0 if that is not known.
};

} // namespace parlour
