#include "gui/common/keeper.h"

#include "core/storage/backups.h"
#include "core/storage/database.h"
#include "gui/common/changes.h"
#include "gui/common/dialogs.h"
#include "gui/common/translation.h"
#include "gui/widgets/job_dialog.h"

#include <QDate>
#include <QDir>
#include <QEvent>
#include <QScopeGuard>

namespace parlour {

Keeper::Keeper(Database& database, Changes& changes, QWidget* window)
    : m_database(database), m_changes(changes), m_window(window),
      m_outsideChanges(database.outsideChanges()) {
    window->installEventFilter(this);
    connect(&m_maintenance, &Job::failed, this,
            [this](const QString& reason) { emit news(tr("There is no backup for today. %1").arg(reason)); });
}

bool Keeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        noticeOutsideChanges();
        maintain();
    }
    return false;
}

void Keeper::noticeOutsideChanges() {
    const auto restore =
        qScopeGuard([this, usual = m_database.patience()] { m_database.setPatience(usual); });
    m_database.setPatience(std::chrono::milliseconds(20));
    try {
        const std::int64_t now = m_database.outsideChanges();
        if (std::exchange(m_outsideChanges, now) != now)
            m_changes.announceEverything();
    } catch (const Error& error) {
        qInfo("Changes will be looked for at the next activation: %s", error.what());
    }
}

void Keeper::maintain() {
    const std::string path = m_database.path();
    if (m_maintenance.isRunning() || path == Database::inMemory || (m_isChecked && !Backups(path).isDue()))
        return;
    const auto work = [path, checks = !m_isChecked](const Progress& progress) {
        try {
            Database database(path);
            if (checks)
                Backups::checkCopy(database, progress);
            else
                Backups(path).make(database, "daily", progress);
        } catch (const StorageError& error) {
            if (error.cause() != StorageError::Cause::Damaged)
                throw;
            return toText(error.reason());
        }
        return QString();
    };
    m_maintenance.start(work, [this](const QString& damage) {
        if (!damage.isEmpty())
            emit damageFound(damage);
        else if (!std::exchange(m_isChecked, true))
            maintain();
    });
}

void Keeper::backUp() {
    const QString name = "parlour-" + QDate::currentDate().toString(Qt::ISODate) + ".db";
    askWhereToSave(m_window, tr("Back up"), name, [this](const QString& target) {
        (new JobDialog(tr("Backing up…"), m_window))
            ->job()
            .start(
                [target, path = m_database.path()](const Progress& progress) {
                    Database database(path);
                    Backups::saveCopy(database, target.toStdString(), progress);
                },
                [this, target] { emit news(tr("Saved %1").arg(QDir::toNativeSeparators(target))); });
    });
}

void Keeper::restore() {
    const auto run = [this](const QString& backup) {
        (new JobDialog(tr("Restoring. Play is paused until this is done."), m_window))
            ->job()
            .start(
                [backup, path = m_database.path()](const Progress& progress) {
                    Database database(path);
                    Backups(path).restore(database, backup.toStdString(), progress);
                },
                [this, backup] {
                    m_changes.announceEverything();
                    emit news(tr("Restored %1").arg(QDir::toNativeSeparators(backup)));
                });
    };
    const auto ask = [this, run](const QStringList& paths) {
        confirm(
            m_window,
            tr("Replace all players, games and matches with those in %1? What is here now is backed up first.")
                .arg(QFileInfo(paths.front()).fileName()),
            tr("Restore"), [run, backup = paths.front()] { run(backup); });
    };
    askWhatToOpen(m_window, tr("Restore a backup"), tr("Backups (*.db)"), false, ask,
                  toText(Backups(m_database.path()).folder()));
}

} // namespace parlour
