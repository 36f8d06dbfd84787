#include "core/inbox/hand_in_files.h"

#include "core/inbox/parlour_file.h"
#include "core/storage/storage_error.h"
#include "core/text/paths.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <deque>
#include <regex>

namespace parlour {
namespace {

namespace fs = std::filesystem;

/// placeFor() numbers later work, which says more than a clock that may be wrong.
std::tuple<int, std::int64_t, std::int64_t> rankOf(const fs::path& path, const HandIn& handIn) {
    static const std::regex numbered(R"( \((\d{1,6})\)$)");
    const std::string stem = fromPath(path.stem());
    std::smatch number;
    return {std::regex_search(stem, number, numbered) ? std::stoi(number[1]) : 0,
            handIn.trials.empty() ? handIn.handedInAt : handIn.trials.front().finishedAt, handIn.handedInAt};
}

} // namespace

HandInFolder::HandInFolder(const std::string& path, const Progress& progress) {
    int entriesBelow = 0;
    // Level by level, so that the limit cuts off only what lies deepest.
    for (std::deque<std::pair<fs::path, int>> open{{toPath(path), 0}}; !open.empty(); open.pop_front()) {
        const int depth = open.front().second;
        std::error_code trouble;
        for (fs::directory_iterator entry(open.front().first, trouble);
             !trouble && entry != fs::directory_iterator(); entry.increment(trouble)) {
            progress.checkStop();
            if (depth > 0 && ++entriesBelow > entryLimit) {
                problem =
                    message("Lessons",
                            "The folders in %1 hold more than %2 files, so not all of them are looked at.")
                        .arg(path)
                        .arg(Message::number(entryLimit));
                return;
            }
            const std::string name = toLower(fromPath(entry->path().filename()));
            // A history is the likeliest thing to be handed in by mistake. Other files are none of our
            // business.
            const bool mayBeWork = name.ends_with(".parlour") || (depth == 0 && name.ends_with(".csv"));
            std::error_code outOfReach;
            if (name.starts_with('.'))
                continue;
            // One that is out of reach, as at the end of a long path on Windows, is a problem to be named.
            if (mayBeWork && (entry->is_regular_file(outOfReach) || outOfReach))
                files[entry->path()] = {entry->file_size(outOfReach), entry->last_write_time(outOfReach)};
            else if (depth < depthLimit && entry->is_directory(outOfReach) && !entry->is_symlink(outOfReach))
                open.emplace_back(entry->path(), depth + 1);
        }
        if (trouble && depth == 0) {
            isReachable = false;
            problem =
                message("Lessons", "The folder %1 cannot be read: %2.").arg(path).arg(trouble.message());
        }
    }
}

std::map<fs::path, Message> readHandIns(const std::vector<fs::path>& files,
                                        const std::function<void(const HandIn&)>& take,
                                        const Progress& progress) {
    std::map<fs::path, Message> problems;
    std::vector<std::pair<fs::path, HandIn>> handIns;
    for (const fs::path& path : files) {
        progress.checkStop();
        try {
            if (const FileKind kind = readKindOfFile(fromPath(path)); kind == FileKind::HandIn)
                handIns.emplace_back(path, readHandInFile(fromPath(path)));
            else if (kind != FileKind::Lesson)
                problems[path] = aboutFile(
                    fromPath(path), message("Lessons", "It is not a hand-in, or is only half written."));
        } catch (const Error& error) {
            problems[path] = error.reason();
        }
    }
    std::ranges::stable_sort(handIns, {}, [](const auto& each) { return rankOf(each.first, each.second); });
    for (const auto& [path, handIn] : handIns) {
        progress.checkStop();
        try {
            take(handIn);
        } catch (const StorageError&) {
            throw;
        } catch (const Error& error) {
            problems[path] = aboutFile(fromPath(path), error.reason());
        }
    }
    return problems;
}

} // namespace parlour
