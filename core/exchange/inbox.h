#pragma once

#include "core/lessons/lesson.h"
#include "core/text/progress.h"

#include <filesystem>

namespace parlour {

class Database;

/// Counts a @p handIn for its pupil and adds its trials to the history, unless the teacher has typed in their
/// tallies or has a fuller or later one. Returns whether it did. Throws an Error if it fits no lesson that is
/// kept.
bool takeHandIn(Database& database, const HandIn& handIn);

/// Looks through the folder of one lesson, again and again, and reads only what has changed.
class Inbox {
public:
    /// Takes what is new in the folder of the lesson with that @p id. Returns whether there was anything.
    /// Only the store's failures are thrown.
    bool look(Database& database, const std::string& id, const Progress& progress = {});

    /// Each file that the last look passed over, and why; or why the folder could not be read.
    [[nodiscard]] const std::vector<Message>& problems() const { return m_problems; }
    /// Whether the last look found the folder.
    [[nodiscard]] bool isReachable() const { return m_isReachable; }

private:
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    std::map<std::filesystem::path, Stamp> m_done;
    std::vector<Message> m_problems;
    bool m_isReachable = false;
};

} // namespace parlour
