#pragma once

#include <QString>

/// @file
/// A hidden file by which a pupil's computer knows the folder that the teacher watches, whatever its path is
/// there. It holds the moment at which it was created, so that a copy of it does not count. Each function
/// uses the disk.

namespace parlour {

/// Marks a @p folder as that of the lesson with that ID, if it can be written to.
void markAsWatched(const QString& folder, const std::string& lessonId);
/// The reverse.
void unmarkAsWatched(const QString& folder, const std::string& lessonId);
/// Whether the teacher's board will find a hand-in that is saved in that @p folder.
bool isWatched(const QString& folder, const std::string& lessonId);

} // namespace parlour
