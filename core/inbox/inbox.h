#pragma once

#include "core/inbox/hand_in_files.h"

#include <set>

namespace parlour {

class Database;

/// Gives a @p handIn to its pupil's PupilAccount, and returns whether it has changed what counts. Throws an
/// Error if it fits no lesson that is kept.
bool takeHandIn(Database& database, const HandIn& handIn);

/// What has come of files that the user has opened or dropped.
struct Delivery {
    int handIns = 0;                    ///< How many fitted a lesson, whether they were new or not.
    std::string lessonId = {};          ///< Of the last of those.
    std::vector<Message> problems = {}; ///< Each file that was passed over, and why.
};

/// Takes the hand-ins among some @p paths, and in those of them that are folders. Only the store's failures
/// are thrown.
Delivery takeHandIns(Database& database, const std::vector<std::string>& paths,
                     const Progress& progress = {});

/// Takes the hand-ins of those lessons that wait in their folders, and returns whether any was new. What is
/// wrong with a file is left for its lesson's Inbox to say.
bool collectHandIns(Database& database, const std::set<std::string>& lessonIds,
                    const Progress& progress = {});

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
    std::map<std::filesystem::path, HandInFolder::Stamp> m_done;
    std::vector<Message> m_problems;
    bool m_isReachable = false;
};

} // namespace parlour
