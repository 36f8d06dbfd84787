#pragma once

#include "core/lessons/lesson.h"
#include "core/text/progress.h"

#include <filesystem>

/// @file
/// Finds and reads the files that pupils have handed in.

namespace parlour {

/// The files in and below a folder that may be hand-ins.
struct HandInFolder {
    static constexpr int depthLimit = 3; ///< Levels of folders below it, as when each pupil has their own.
    static constexpr int entryLimit = 10'000; ///< Files and folders that are looked at below it.

    /// What changes when a file does.
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    /// Looks through the folder at @p path.
    explicit HandInFolder(const std::string& path, const Progress& progress = {});

    std::map<std::filesystem::path, Stamp> files; ///< Each with its size and time.
    bool isReachable = true;                      ///< Whether the folder itself could be read.
    std::optional<Message> problem;               ///< Why not all of it has been looked through.
};

/// Reads the @p files, and has @p take take each hand-in among them, the earliest work first. Returns why
/// each of the others was passed over or refused; a lesson's own file needs no reason. Only the store's
/// failures are thrown.
std::map<std::filesystem::path, Message> readHandIns(const std::vector<std::filesystem::path>& files,
                                                     const std::function<void(const HandIn&)>& take,
                                                     const Progress& progress = {});

} // namespace parlour
