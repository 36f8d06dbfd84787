#pragma once

#include "core/inbox/inbox.h"
#include "gui/common/job.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace parlour {

/// Takes the hand-ins from the folder of one lesson as they come, in the background.
class InboxWatcher : public QObject {
    Q_OBJECT

public:
    explicit InboxWatcher(std::string databasePath);

    /// Starts afresh on the lesson with that ID, or stops if that is empty. A look that is under way is never
    /// dropped, since it may have stored something.
    void watch(const std::string& lessonId);

    /// Names the first few files that could not be used, with the @p problems; empty if there are none.
    static QString describePassedOver(std::vector<Message> problems);

signals:
    /// Some work may have been stored, for this lesson or the one before.
    void arrived();
    /// After each look: the files that were passed over, or why the folder cannot be read. It may be empty.
    void looked(const QString& problems);
    /// The store has failed. Another look follows all the same.
    void failed(const QString& reason);

private:
    void look();
    [[nodiscard]] QString problems() const;

    std::string m_databasePath;
    std::string m_lessonId;
    std::optional<Inbox> m_inbox; // nothing until the first look is over
    int m_round = 0;              // counts the calls of watch()
    QFileSystemWatcher m_folder;
    QTimer m_nextLook;
    Job m_looking;
};

} // namespace parlour
