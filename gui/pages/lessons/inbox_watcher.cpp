#include "gui/pages/lessons/inbox_watcher.h"

#include "core/storage/lesson_store.h"
#include "gui/common/translation.h"
#include "gui/pages/lessons/watch_mark.h"

namespace parlour {

using namespace std::chrono_literals;

InboxWatcher::InboxWatcher(std::string databasePath) : m_databasePath(std::move(databasePath)) {
    // The system's watcher is prompt, but misses the folders below, and what other computers write to a
    // share.
    m_nextLook.setInterval(3s);
    connect(&m_nextLook, &QTimer::timeout, this, &InboxWatcher::look);
    connect(&m_folder, &QFileSystemWatcher::directoryChanged, this, &InboxWatcher::look);
    connect(&m_looking, &Job::failed, this, [this](const QString& reason) {
        emit arrived(); // the files before the failure are in
        emit failed(reason);
        if (!m_lessonId.empty())
            m_nextLook.start();
    });
}

void InboxWatcher::watch(const std::string& lessonId) {
    m_lessonId = lessonId;
    m_inbox.reset();
    ++m_round;
    m_nextLook.stop();
    if (!m_folder.directories().isEmpty()) // or the stick could not be taken out
        m_folder.removePaths(m_folder.directories());
    look();
}

void InboxWatcher::look() {
    struct Sight {
        Inbox inbox;
        QString folder;
        bool hasNews = false;
    };
    if (m_lessonId.empty() || m_looking.isRunning())
        return;
    const auto work = [id = m_lessonId, inbox = m_inbox](Database& database, const Progress& progress) {
        Sight sight{inbox.value_or(Inbox()),
                    toText(LessonStore(database).findWithoutWork(id).value_or(KeptLesson()).folder)};
        if (!inbox)
            markAsWatched(sight.folder, id);
        sight.hasNews = sight.inbox.look(database, id, progress);
        return sight;
    };
    m_looking.startInStore(m_databasePath, work, [this, round = m_round](Sight sight) {
        if (sight.hasNews)
            emit arrived();
        if (round != m_round)
            return look();
        m_inbox = std::move(sight.inbox);
        emit looked(problems());
        if (!sight.folder.isEmpty())
            m_nextLook.start();
        if (m_inbox->isReachable() && m_folder.directories().isEmpty())
            m_folder.addPath(sight.folder);
    });
}

QString InboxWatcher::problems() const {
    return m_inbox->isReachable() ? describePassedOver(m_inbox->problems())
                                  : toText(Message::join(m_inbox->problems(), " "));
}

QString InboxWatcher::describePassedOver(std::vector<Message> problems) {
    constexpr std::size_t mostNamed = 3;
    const auto more = static_cast<int>(problems.size() - std::min(problems.size(), mostNamed));
    problems.resize(problems.size() - more);
    const QString named = toText(Message::join(problems, "  ")) +
                          (more > 0 ? "  " + tr("And %Ln more.", nullptr, more) : QString());
    return problems.empty() ? QString() : tr("Passed over – %1").arg(named);
}

} // namespace parlour
