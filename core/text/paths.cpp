#include "core/text/paths.h"

#include "core/text/unicode.h"

#include <regex>

namespace parlour {

std::string toFileName(std::string_view text) {
    constexpr std::size_t mostBytes = 60;
    std::string name;
    for (const char byte : collapseSpaces(text)) {
        const bool startsCharacter = (byte & 0xC0) != 0x80;
        if (name.size() >= mostBytes && startsCharacter)
            break;
        const bool isLegal = static_cast<unsigned char>(byte) >= ' ' &&
                             std::string_view(R"(\/:*?"<>|)").find(byte) == std::string_view::npos;
        name += isLegal ? byte : ' ';
    }
    static const std::regex loose(R"(^[. ]+|[. ]+$)");
    static const std::regex device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))", std::regex::icase);
    name = std::regex_replace(collapseSpaces(name), loose, "");
    return name.empty() || std::regex_search(name, device) ? '_' + name : name;
}

} // namespace parlour
