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

} // namespace parlour
