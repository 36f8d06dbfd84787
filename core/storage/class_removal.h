#pragma once

#include "core/text/message.h"
#include "core/text/progress.h"

namespace parlour {

class Database;

/// What is to go with the names of a class.
struct ClassRemoval {
    std::string className;    ///< As the store spells it.
    bool withResults = false; ///< See ClassStore::erase().
    bool inBackups = false;   ///< Whether the same is erased from the automatic backups.
};

/// Erases a class from the @p store. If it was to go from the backups too, returns a sentence for each that
/// may still hold its names.
///
/// A class that was imported again after a restore has other IDs in some backups, so there a pupil is also
/// known by their name and class. Nobody who stays in the store is erased anywhere.
std::vector<Message> removeClass(Database& store, const ClassRemoval& removal, const Progress& progress = {});

} // namespace parlour
