#pragma once

#include <filesystem>
#include <string>

namespace parlour {

/// Core's paths are UTF-8, which std::filesystem does not assume on Windows.
inline std::filesystem::path toPath(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// The reverse of toPath().
inline std::string fromPath(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// @p text as part of a file's name that is legal on every system: short, and never a folder or a device.
std::string toFileName(std::string_view text);

} // namespace parlour
