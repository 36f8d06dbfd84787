#include "core/exchange/inbox.h"

#include "core/exchange/parlour_file.h"
#include "core/odds/chance_model.h"
#include "core/storage/class_store.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/storage/lesson_store.h"
#include "core/storage/player_store.h"
#include "core/text/paths.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {
namespace {

namespace fs = std::filesystem;
using Source = PupilWork::Source;

/// Takes the file if it is a hand-in for that lesson. Handed-out files, and hand-ins for the teacher's other
/// or earlier lessons, are to be expected in a shared folder; anything else is thrown as an Error that names
/// it.
bool takeFile(Database& database, const Lesson& lesson, const fs::path& path) {
    const auto refusal = [&](const Message& cause) {
        return Error(message("Games", "%1: %2").arg(fromPath(path.filename())).arg(cause));
    };
    const FileKind kind = readKindOfFile(fromPath(path));
    if (kind == FileKind::Lesson)
        return false;
    if (kind != FileKind::HandIn)
        throw refusal(message("Lessons", "It is not a hand-in, or is only half written."));
    const HandIn handIn = readHandInFile(fromPath(path));
    try {
        const bool isOlder = handIn.handedInAt < lesson.setAt;
        return (handIn.lessonId == lesson.id || (!isOlder && !LessonStore(database).find(handIn.lessonId))) &&
               takeHandIn(database, handIn);
    } catch (const StorageError&) {
        throw;
    } catch (const Error& error) {
        throw refusal(error.reason());
    }
}

} // namespace

bool takeHandIn(Database& database, const HandIn& handIn) {
    LessonStore lessons(database);
    const std::optional<KeptLesson> kept = lessons.find(handIn.lessonId);
    if (!kept)
        throw Error(message(
            "Lessons",
            "This is handed-in work for a lesson that was not set on this computer. To work on a lesson, open the file whose name starts with your class."));
    const std::string id = PlayerStore(database).identify(handIn.pupilId).value_or("");
    const auto before =
        std::ranges::find(kept->work, id, [](const PupilWork& each) { return each.pupil.getId(); });
    if (before == kept->work.end()) {
        // A deleted pupil's file is not named, since it bears the name that was erased.
        if (!id.empty() && !idsOf(PlayerStore(database).all()).contains(id))
            return false;
        throw Error(message("Lessons", "Its pupil is not in this lesson."));
    }
    PupilWork work{before->pupil, Source::File, handIn.handedInAt, std::ssize(handIn.trials),
                   handIn.vote ? handIn.vote : before->vote};
    // Trials come before the time, since clocks are often wrong.
    if ((before->source == Source::Typed && before->trials > 0) ||
        (before->source == Source::File &&
         std::pair(work.trials, work.handedInAt) <= std::pair(before->trials, before->handedInAt)))
        return false;
    const Experiment experiment = kept->lesson.experiment();
    if (work.vote && !experiment.chance()->range().contains(*work.vote))
        throw Error(message("Lessons", "Its prediction is not a result of the lesson."));
    const std::vector<Match> matches = handIn.matches(kept->lesson, work.pupil);
    work.tally = tallyOf(experiment, matches);
    database.write([&] {
        HistoryStore history(database);
        for (const Match& match : matches) {
            if (!history.contains(match.id))
                history.add(match);
        }
        lessons.record(handIn.lessonId, work);
    });
    return true;
}

bool Inbox::look(Database& database, const std::string& id, const Progress& progress) {
    const KeptLesson kept = LessonStore(database).find(id).value_or(KeptLesson());
    const std::string& folder = kept.folder;
    std::map<fs::path, Stamp> files;
    std::error_code trouble;
    for (fs::directory_iterator entry(toPath(folder), trouble); !trouble && entry != fs::directory_iterator();
         entry.increment(trouble)) {
        // A history is the likeliest thing to be handed in by mistake. Other files are none of our business.
        const std::string name = toLower(fromPath(entry->path().filename()));
        if (name.starts_with('.') || !(name.ends_with(".parlour") || name.ends_with(".csv")))
            continue;
        // One that is out of reach, as at the end of a long path on Windows, is a problem to be named.
        if (std::error_code outOfReach; entry->is_regular_file(outOfReach) || outOfReach)
            files[entry->path()] = {entry->file_size(outOfReach), entry->last_write_time(outOfReach)};
    }
    m_isReachable = !trouble;
    m_problems.clear();
    if (trouble && !folder.empty())
        m_problems.push_back(
            message("Lessons", "The folder %1 cannot be read: %2.").arg(folder).arg(trouble.message()));
    bool tookAny = false;
    for (const auto& [path, stamp] : files) {
        progress.checkStop();
        try {
            if (const auto done = m_done.find(path); done == m_done.end() || done->second != stamp)
                tookAny = takeFile(database, kept.lesson, path) || tookAny;
            m_done[path] = stamp;
        } catch (const StorageError&) {
            throw;
        } catch (const Error& error) {
            m_problems.push_back(error.reason());
        }
    }
    return tookAny;
}

} // namespace parlour
