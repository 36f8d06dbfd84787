#pragma once

#include "gui/common/job.h"

class QWidget;

namespace parlour {

class Changes;
class Database;

/// Looks after the store while the window is open: it checks it for damage, makes the daily backup, notices
/// what other programs have changed, and backs up and restores on request.
class Keeper : public QObject {
    Q_OBJECT

public:
    /// Its work starts, in the background, when @p window is first activated.
    Keeper(Database& database, Changes& changes, QWidget* window);

    /// If the file has vanished unnoticed, backs up what is still open.
    ~Keeper() override;

    /// Asks where to save a copy of everything.
    void backUp();
    /// Asks which backup to go back to.
    void restore();

signals:
    /// The store must not be used any further.
    void damageFound(const QString& reason);
    /// A sentence for the line below the window.
    void news(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noticeOutsideChanges();
    void maintain();
    void rescue();

    Database& m_database;
    Changes& m_changes;
    QWidget* m_window;
    std::int64_t m_outsideChanges;
    bool m_isChecked = false;
    bool m_isRescued = false;
    Job m_maintenance;
};

} // namespace parlour
