#include "gui/window/launcher.h"

#include "core/storage/backups.h"
#include "core/storage/database.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/files/restore_dialog.h"
#include "gui/window/main_window.h"

#include <QDebug>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryFile>

namespace parlour {

using Cause = StorageError::Cause;

Launcher::Launcher(std::string databasePath, QSettings& settings, std::uint64_t seed)
    : m_databasePath(std::move(databasePath)), m_settings(settings), m_seed(seed),
      m_lock(toText(m_databasePath) + ".lock"),
      m_requests(QFileInfo(toText(m_databasePath)).path() + "/requests") {
    connect(&m_requests, &OpenRequests::answered, this,
            [this](bool isTaken) { isTaken ? emit finished(true) : sayAlreadyOpen(); });
    connect(&m_requests, &OpenRequests::requested, this, [this](const QString& path) {
        if (m_window)
            m_window->openFile(path);
        else
            m_fileToOpen = path;
    });
}

Launcher::~Launcher() = default;

void Launcher::launch() {
    if (lock()) {
        if (Backups(m_databasePath).isStoreLost())
            offerWaysOut(toText(StorageError(Cause::Missing, m_databasePath).reason()), Cause::Missing);
        else
            open(m_databasePath);
    } else if (m_fileToOpen.isEmpty()) {
        sayAlreadyOpen();
    } else {
        m_requests.send(m_fileToOpen);
    }
}

void Launcher::sayAlreadyOpen() {
    QMessageBox* box = newMessageBox(nullptr, tr("Parlour is already open. Look for its window."),
                                     QMessageBox::Ok, QMessageBox::Information);
    connect(box, &QDialog::finished, this, [this] { emit finished(false); });
    box->show();
}

bool Launcher::lock() {
    m_lock.setStaleLockTime(0);
    // A running Parlour holds the operating system's lock on the file, so only one left by a crash can be
    // removed, even from another computer. In a folder that cannot be written to, there is nothing to guard.
    return m_lock.tryLock(0) || m_lock.error() != QLockFile::LockFailedError ||
           !QTemporaryFile(toText(m_databasePath) + ".lock-").open() ||
           (m_lock.removeStaleLockFile() &&
            (m_lock.tryLock(0) || m_lock.error() != QLockFile::LockFailedError));
}

void Launcher::open(const std::string& path) {
    try {
        // Not in MainWindow, since a released program that makes one expects its first game to be showing.
        if (!QFileInfo::exists(toText(path)) || !m_settings.contains("window/tab"))
            m_settings.setValue("window/tab", "home");
        m_database = std::make_unique<Database>(path);
        m_window = std::make_unique<MainWindow>(*m_database, m_settings, m_seed);
    } catch (const StorageError& error) {
        offerWaysOut(toText(error.reason()), error.cause());
        return;
    } catch (const Error&) { // what is stored makes no sense
        offerWaysOut(toText(StorageError(Cause::Damaged, path).reason()), Cause::Damaged);
        return;
    }
    Backups(path).acceptLossOfStore();
    connect(m_window.get(), &MainWindow::closed, this, [this] { emit finished(true); });
    connect(
        m_window.get(), &MainWindow::damageFound, this,
        [this](const QString& reason) { offerWaysOut(reason, Cause::Damaged); }, Qt::QueuedConnection);
    m_window->show();
    if (!m_fileToOpen.isEmpty())
        m_window->openFile(std::exchange(m_fileToOpen, {}));
    m_requests.listen();
}

void Launcher::offerWaysOut(const QString& reason, Cause cause) {
    qWarning("%s", logTextOf(StorageError(cause, {})).c_str());
    m_window.reset();
    m_database.reset();
    if (cause == Cause::Damaged || cause == Cause::Missing) {
        offerBackups(reason, cause);
        return;
    }
    QMessageBox* box = newMessageBox(nullptr, reason, QMessageBox::Close, QMessageBox::Warning);
    const auto offer = [&](const QString& action, const std::function<void()>& act) {
        QPushButton* choice = box->addButton(action, QMessageBox::AcceptRole);
        connect(choice, &QPushButton::clicked, this, act, Qt::QueuedConnection);
    };
    if (cause != Cause::TooNew)
        offer(tr("Try again"), [this] { open(m_databasePath); });
    offer(tr("Play without saving"), [this] { open(Database::inMemory); });
    connect(box, &QDialog::finished, this, [this](int result) {
        if (result == QMessageBox::Close)
            emit finished(false);
    });
    box->show();
}

void Launcher::offerBackups(const QString& reason, Cause cause) {
    const bool isDamaged = cause == Cause::Damaged;
    const QString comfort =
        isDamaged ? tr("If it is replaced, the damaged file is kept in the same folder under a new name.")
                  : tr("Its backups are still here, and they stay even if you start afresh.");
    auto* list = new RestoreDialog(m_databasePath, reason + "\n\n" + comfort, nullptr);
    connect(list, &RestoreDialog::chosen, this,
            [this, cause](const std::string& backup) { replaceStore(backup, cause); });
    connect(list, &QDialog::rejected, this, [this] { emit finished(false); });
    list->offer(tr("Start afresh"), this,
                [this, isDamaged] { isDamaged ? replaceStore({}, Cause::Damaged) : open(m_databasePath); });
    list->offer(tr("Play without saving"), this, [this] { open(Database::inMemory); });
}

void Launcher::replaceStore(const std::string& backup, Cause cause) {
    Job& job = (new JobDialog(tr("Restoring. Play is paused until this is done."), nullptr))->job();
    connect(&job, &Job::failed, this, [this, cause](const QString& reason) { offerWaysOut(reason, cause); });
    connect(&job, &Job::cancelled, this,
            [this, cause] { offerWaysOut(toText(StorageError(cause, m_databasePath).reason()), cause); });
    const auto work = [backup, cause, path = m_databasePath](const Progress& progress) {
        // A command may have made a new store since the old one went missing, and filled it.
        if (cause == Cause::Missing && QFileInfo::exists(toText(path))) {
            Database newer = Job::openStore(path, progress);
            Backups(path).restore(newer, backup, progress);
        } else if (const std::string aside = Backups(path).replaceDamaged(backup, progress); !aside.empty()) {
            qInfo() << "The damaged file is now" << QFileInfo(toText(aside)).fileName();
        }
    };
    job.start(work, [this] { open(m_databasePath); });
}

} // namespace parlour
