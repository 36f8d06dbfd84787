#include "gui/files/keeper.h"

#include "core/storage/backups.h"
#include "core/storage/database.h"
#include "gui/common/changes.h"
#include "gui/common/impatience.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/files/restore_dialog.h"

#include <QDate>
#include <QDir>
#include <QEvent>

namespace parlour {

Keeper::Keeper(Database& database, Changes& changes, QWidget* window)
    : m_database(database), m_changes(changes), m_window(window),
      m_outsideChanges(database.outsideChanges()) {
    window->installEventFilter(this);
    connect(&m_maintenance, &Job::failed, this,
            [this](const QString& reason) { emit news(tr("There is no backup for today. %1").arg(reason)); });
}

Keeper::~Keeper() {
    const Backups backups(m_database.path());
    try {
        if (m_database.hasMoved() && !m_isRescued && QDir(toText(backups.folder())).exists())
            backups.make(m_database, "rescue");
    } catch (const std::exception& error) {
        qWarning("The vanished file could not be backed up: %s", logTextOf(error).c_str());
    }
}

bool Keeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        noticeOutsideChanges();
        maintain();
    }
    return false;
}

void Keeper::noticeOutsideChanges() {
    const Impatience brief(m_database, std::chrono::milliseconds(20));
    try {
        const std::int64_t now = m_database.outsideChanges();
        if (std::exchange(m_outsideChanges, now) != now)
            m_changes.announceEverything();
    } catch (const Error& error) {
        qInfo("Changes will be looked for at the next activation: %s", logTextOf(error).c_str());
    }
}

// Copies are made from the window's own connection, so that a move does not start them again.
void Keeper::maintain() {
    const Backups backups(m_database.path());
    if (m_maintenance.isRunning() || m_database.path() == Database::inMemory)
        return;
    if (m_database.hasMoved()) {
        rescue();
        return;
    }
    if (m_isChecked && !backups.isDue())
        return;
    const auto work = [this, backups](const Progress& progress) -> std::function<void()> {
        try {
            const std::optional<Message> failure = backups.maintain(m_database, progress);
            return [this, failure] {
                m_isChecked = true;
                if (failure)
                    emit news(tr("There is no backup for today. %1").arg(toText(*failure)));
            };
        } catch (const StorageError& damage) {
            return [this, reason = damage.reason()] { emit damageFound(toText(reason)); };
        }
    };
    m_maintenance.start(work, [](const std::function<void()>& report) { report(); });
}

// The open connection holds the only copy of the latest moves, and it goes with the window.
void Keeper::rescue() {
    const Backups backups(m_database.path());
    if (m_isRescued)
        return;
    const QString loss = toText(StorageError(StorageError::Cause::Missing, m_database.path()).reason());
    // Somebody who has deleted the backups too may have meant it.
    if (!QDir(toText(backups.folder())).exists()) {
        m_isRescued = true;
        showProblem(
            m_window,
            loss + ' ' +
                tr("To keep what was in it, choose Back up in the File menu before you close this window."));
        return;
    }
    m_maintenance.start(
        [this, backups](const Progress&) { backups.make(m_database, "rescue"); },
        [this, loss] {
            m_isRescued = true;
            showProblem(m_window,
                        loss + ' ' +
                            tr("What was in it has been backed up. Start Parlour again to restore it."));
        });
}

void Keeper::backUp() {
    const QString name = "parlour-" + QDate::currentDate().toString(Qt::ISODate) + ".db";
    askWhereToSave(m_window, tr("Back up"), name, [this](const QString& target) {
        (new JobDialog(tr("Backing up…"), m_window))
            ->job()
            .start(
                [target, &database = m_database](const Progress& progress) {
                    Backups::saveCopy(database, target.toStdString(), progress);
                },
                [this, target] { emit news(tr("Saved %1").arg(QDir::toNativeSeparators(target))); });
    });
}

void Keeper::restore() {
    auto* list = new RestoreDialog(
        m_database.path(),
        tr("Restoring replaces all players, games and matches with those in the backup. What is here now is backed up first."),
        m_window);
    connect(list, &RestoreDialog::chosen, this, [this](const std::string& backup) {
        (new JobDialog(tr("Restoring. Play is paused until this is done."), m_window))
            ->job()
            .startInStore(
                m_database.path(),
                [backup](Database& database, const Progress& progress) {
                    Backups(database.path()).restore(database, backup, progress);
                },
                [this, backup] {
                    m_changes.announceEverything();
                    emit news(tr("Restored %1").arg(QDir::toNativeSeparators(toText(backup))));
                });
    });
}

} // namespace parlour
