#include "core/exchange/design_file.h"

#include "core/exchange/input_file.h"
#include "core/exchange/text_decoder.h"
#include "core/lab/design_json.h"

#include <sstream>

namespace parlour {

lab::Design readDesignFile(const std::string& path) {
    const auto refusal = [&](const Message& cause) {
        return Error(message("Games", "%1: %2").arg(fromPath(toPath(path).filename())).arg(cause));
    };
    try {
        InputFile file(path);
        std::string bytes(lab::fileLimit + 1, '\0');
        bytes.resize(file.stream.read(bytes.data(), std::ssize(bytes)).gcount());
        lab::checkFileSize(bytes.size());
        std::istringstream input(bytes);
        TextDecoder decoder(input, {}, "UTF-8");
        std::string text;
        for (std::string piece; !(piece = decoder.read()).empty();)
            text += piece;
        return lab::parseDesign(text);
    } catch (const EncodingError&) {
        throw refusal(message("Lab", "An experiment file must be saved as UTF-8."));
    } catch (const Error& error) {
        throw refusal(error.reason());
    }
}

} // namespace parlour
