#include "gui/window/open_requests.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileSystemWatcher>
#include <QSaveFile>
#include <QTemporaryFile>
#include <QTimer>
#include <QUuid>

#include <tuple>

namespace parlour {

using namespace std::chrono_literals;

void OpenRequests::listen() {
    if (m_watcher || !QDir().mkpath(m_folder))
        return;
    m_watcher = new QFileSystemWatcher({m_folder}, this);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &OpenRequests::takeAll);
    takeAll();
}

void OpenRequests::takeAll() {
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList(QDir::Files)) {
        if (entry.suffix() != "open")
            continue;
        QFile request(entry.filePath());
        if (!request.open(QIODevice::ReadOnly))
            continue;
        const QString path = QString::fromUtf8(request.readAll());
        if (request.remove() && !path.isEmpty())
            emit requested(path);
    }
}

void OpenRequests::send(const QString& path) {
    QDir().mkpath(m_folder);
    const QString name = QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".open");
    QSaveFile request(name);
    const bool isSent = request.open(QIODevice::WriteOnly) &&
                        request.write(QFileInfo(path).absoluteFilePath().toUtf8()) > 0 && request.commit();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, timer, name, isSent, deadline = QDeadlineTimer(5s)] {
        if (isSent && QFile::exists(name) && !deadline.hasExpired()) {
            // On Windows a new file can be busy when the window first looks. A change makes it look again.
            std::ignore = QTemporaryFile(name + ".XXXXXX.nudge").open();
            return;
        }
        timer->stop();
        emit answered(isSent && !QFile::remove(name));
    });
    timer->start(50ms);
}

} // namespace parlour
