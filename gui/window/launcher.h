#pragma once

#include "core/storage/storage_error.h"
#include "gui/window/open_requests.h"

#include <QLockFile>
#include <QObject>

#include <memory>

class QSettings;

namespace parlour {

class Database;
class MainWindow;

/// Gets from a double click to an open window, whatever state the store is in. Where it cannot be used, the
/// launcher says why and offers what can be done.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// Nothing happens until launch().
    Launcher(std::string databasePath, QSettings& settings, std::uint64_t seed);
    ~Launcher() override;

    /// Has the window open that .parlour file, unless @p path is empty.
    void setFileToOpen(const QString& path) { m_fileToOpen = path; }
    /// Opens the window. If this store has one open already, passes it the file, or else says so.
    void launch();

signals:
    /// The window has closed, or the user has given up on opening it.
    void finished(bool opened);

private:
    bool lock();
    void sayAlreadyOpen();
    void open(const std::string& path);
    void offerWaysOut(const QString& reason, StorageError::Cause cause);
    void offerBackups(const QString& reason, StorageError::Cause cause);
    void replaceStore(const std::string& backup, StorageError::Cause cause);

    std::string m_databasePath;
    QSettings& m_settings;
    std::uint64_t m_seed;
    QString m_fileToOpen;
    QLockFile m_lock;
    OpenRequests m_requests;
    std::unique_ptr<Database> m_database;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace parlour
