#pragma once

#include <QObject>

class QFileSystemWatcher;

namespace parlour {

/// Passes a file from a second launch to the window that is open, through a folder beside the store.
class OpenRequests : public QObject {
    Q_OBJECT

public:
    /// Both launches give the same @p folder.
    explicit OpenRequests(QString folder) : m_folder(std::move(folder)) {}

    /// In the open window: sends requested() from now on.
    void listen();
    /// In the second launch: asks for @p path to be opened. answered() follows within a few seconds.
    void send(const QString& path);

signals:
    /// A second launch wants that file opened.
    void requested(const QString& path);
    /// Whether the open window has taken the request.
    void answered(bool isTaken);

private:
    void takeAll();

    QString m_folder;
    QFileSystemWatcher* m_watcher = nullptr;
};

} // namespace parlour
