#pragma once

#include "core/lessons/lesson_json.h"

/// @file
/// Reads the files that end in .parlour. Each reader throws an Error that names the file and the cause.

namespace parlour {

/// A @p cause after the name of the file at @p path, as the readers below give it.
Message aboutFile(const std::string& path, const Message& cause);

/// Tells from its start which of the readers below a file is for.
FileKind readKindOfFile(const std::string& path);
/// The same, but one that cannot be read is an Experiment, whose reader then says why.
FileKind kindOfFileAt(const std::string& path);
/// What opening all those @p paths at once means: HandIn if any is one or is a folder, and otherwise the last
/// one's kind.
FileKind kindOfFilesAt(const std::vector<std::string>& paths);
/// Reads and checks an experiment file.
lab::Design readDesignFile(const std::string& path);
/// Reads and checks a file that was handed out.
Lesson readLessonFile(const std::string& path);
/// Reads a file that was handed in.
HandIn readHandInFile(const std::string& path);

/// Where to save a @p handIn: at @p path, unless that would replace work that it does not continue.
std::string placeFor(const HandIn& handIn, const std::string& path);

} // namespace parlour
