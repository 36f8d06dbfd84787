#include "core/inbox/inbox.h"

#include "core/storage/lesson_store.h"
#include "core/storage/player_store.h"
#include "core/storage/pupil_account.h"
#include "core/text/paths.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {
namespace {

namespace fs = std::filesystem;
using Arrival = PupilAccount::Arrival;

Arrival deliver(Database& database, const HandIn& handIn) {
    const LessonStore lessons(database);
    const std::optional<KeptLesson> kept = lessons.findWithoutWork(handIn.lessonId);
    if (!kept)
        throw Error(message(
            "Lessons",
            "This is handed-in work for a lesson that this computer does not have. Open the file whose name starts with the class: there a pupil can work on the lesson, and its teacher can take it back."));
    const std::string id = PlayerStore(database).identify(handIn.pupilId).value_or("");
    const std::vector<Player> pupils = lessons.pupils(handIn.lessonId);
    if (const auto pupil = std::ranges::find(pupils, id, &Player::getId); pupil != pupils.end())
        return PupilAccount(database, kept->lesson, *pupil).take(handIn);
    // A deleted pupil's file is not named, since it bears the name that was erased.
    if (!id.empty() && !PlayerStore(database).contains(id))
        return Arrival::Known;
    throw Error(message("Lessons", "Its pupil is not in this lesson."));
}

} // namespace

bool takeHandIn(Database& database, const HandIn& handIn) {
    return deliver(database, handIn) == Arrival::Counted;
}

Delivery takeHandIns(Database& database, const std::vector<std::string>& paths, const Progress& progress) {
    Delivery delivery;
    std::vector<fs::path> files;
    for (const std::string& path : paths) {
        if (std::error_code unknown; !fs::is_directory(toPath(path), unknown)) {
            files.push_back(toPath(path));
            continue;
        }
        const HandInFolder folder(path, progress);
        const std::size_t before = files.size();
        for (const auto& file : folder.files) {
            if (toLower(fromPath(file.first.extension())) == ".parlour")
                files.push_back(file.first);
        }
        if (folder.problem)
            delivery.problems.push_back(*folder.problem);
        else if (files.size() == before)
            delivery.problems.push_back(
                message(
                    "Lessons",
                    "The folder %1 has no hand-ins. To import histories or a class list, choose the files in it.")
                    .arg(path));
    }
    const auto take = [&](const HandIn& handIn) {
        deliver(database, handIn);
        ++delivery.handIns;
        delivery.lessonId = handIn.lessonId;
    };
    for (const auto& problem : readHandIns(files, take, progress))
        delivery.problems.push_back(problem.second);
    return delivery;
}

bool collectHandIns(Database& database, const std::set<std::string>& lessonIds, const Progress& progress) {
    std::map<std::string, std::set<std::string>> byFolder;
    for (const std::string& id : lessonIds) {
        if (const auto kept = LessonStore(database).findWithoutWork(id); kept && !kept->folder.empty())
            byFolder[kept->folder].insert(id);
    }
    bool hasNews = false;
    for (const auto& each : byFolder) {
        std::vector<fs::path> files;
        std::ranges::transform(HandInFolder(each.first, progress).files, std::back_inserter(files),
                               [](const auto& file) { return file.first; });
        const auto take = [&](const HandIn& handIn) {
            if (each.second.contains(handIn.lessonId))
                hasNews = deliver(database, handIn) != Arrival::Known || hasNews;
        };
        readHandIns(files, take, progress);
    }
    return hasNews;
}

bool Inbox::look(Database& database, const std::string& id, const Progress& progress) {
    const LessonStore lessons(database);
    const std::optional<KeptLesson> kept = lessons.findWithoutWork(id);
    m_problems.clear();
    m_isReachable = false;
    if (!kept || kept->folder.empty())
        return false;
    HandInFolder folder(kept->folder, progress);
    m_isReachable = folder.isReachable;
    if (folder.problem)
        m_problems.push_back(*folder.problem);
    std::vector<fs::path> changed;
    for (const auto& [path, stamp] : folder.files) {
        if (const auto done = m_done.find(path); done == m_done.end() || done->second != stamp)
            changed.push_back(path);
    }
    bool hasNews = false;
    const auto take = [&](const HandIn& handIn) {
        // Hand-ins for the teacher's other or earlier lessons are to be expected in a shared folder.
        if (handIn.lessonId == id ||
            (handIn.handedInAt >= kept->lesson.setAt && !lessons.findWithoutWork(handIn.lessonId)))
            hasNews = deliver(database, handIn) != Arrival::Known || hasNews;
    };
    for (const auto& [path, problem] : readHandIns(changed, take, progress)) {
        const std::string below = fromPath(path.parent_path().lexically_relative(toPath(kept->folder)));
        m_problems.push_back(below == "." ? problem : message("Games", "%1: %2").arg(below).arg(problem));
        folder.files.erase(path); // so that it is read, and named, again
    }
    m_done = std::move(folder.files);
    return hasNews;
}

} // namespace parlour
