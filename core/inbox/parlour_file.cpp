#include "core/inbox/parlour_file.h"

#include "core/formats/input_file.h"
#include "core/formats/text_decoder.h"
#include "core/lab/design_json.h"

#include <sstream>

namespace parlour {
namespace {

std::string decode(const std::string& bytes) {
    try {
        std::istringstream input(bytes);
        TextDecoder decoder(input, {}, "UTF-8");
        std::string text;
        for (std::string piece; !(piece = decoder.read()).empty();)
            text += piece;
        return text;
    } catch (const Error&) {
        throw Error(message("Lab", "It is damaged, or was not saved as UTF-8 text."));
    }
}

/// The keys are ASCII, which UTF-16 only pads with zeros. A file's start may end inside a letter, so it is
/// not decoded.
FileKind kindOfBytes(std::string start) {
    std::erase(start, '\0');
    return kindOfFile(start);
}

template <class Read>
auto naming(const std::string& path, Read read) {
    return within(Message::verbatim(fromPath(toPath(path).filename())), read);
}

std::string readLessonText(const std::string& path) {
    constexpr std::size_t limit = 64U << 20U; // a thousand of the longest trials
    const std::string bytes = InputFile(path).readUpTo(limit);
    if (bytes.size() > limit)
        throw Error(message("Lessons", "A lesson’s file can have at most 64 MB."));
    return decode(bytes);
}

} // namespace

Message aboutFile(const std::string& path, const Message& cause) {
    return message("Games", "%1: %2").arg(fromPath(toPath(path).filename())).arg(cause);
}

FileKind readKindOfFile(const std::string& path) {
    return naming(path, [&] { return kindOfBytes(InputFile(path).readUpTo(lab::fileLimit)); });
}

FileKind kindOfFileAt(const std::string& path) {
    try {
        return readKindOfFile(path);
    } catch (const Error&) {
        return FileKind::Experiment;
    }
}

FileKind kindOfFilesAt(const std::vector<std::string>& paths) {
    FileKind kind = FileKind::Experiment;
    for (auto path = paths.begin(); path != paths.end() && kind != FileKind::HandIn; ++path) {
        std::error_code unknown;
        kind = std::filesystem::is_directory(toPath(*path), unknown) ? FileKind::HandIn : kindOfFileAt(*path);
    }
    return kind;
}

lab::Design readDesignFile(const std::string& path) {
    return naming(path, [&] {
        const std::string bytes = InputFile(path).readUpTo(lab::fileLimit);
        if (kindOfBytes(bytes) != FileKind::Experiment)
            throw Error(message("Lessons", "This file belongs to a lesson. Open it in the Lessons tab."));
        lab::checkFileSize(bytes.size());
        return lab::parseDesign(decode(bytes));
    });
}

Lesson readLessonFile(const std::string& path) {
    return naming(path, [&] { return parseLesson(readLessonText(path)); });
}

HandIn readHandInFile(const std::string& path) {
    return naming(path, [&] { return parseHandIn(readLessonText(path)); });
}

std::string placeFor(const HandIn& handIn, const std::string& path) {
    const auto isFree = [&](const std::string& place) {
        try {
            return handIn.continues(readHandInFile(place));
        } catch (const Error&) { // nothing is there, or nothing of any use
            return true;
        }
    };
    std::string place = path;
    for (int number = 2; !isFree(place); ++number)
        place = std::string(path).insert(path.rfind('.'), " (" + std::to_string(number) + ')');
    return place;
}

} // namespace parlour
