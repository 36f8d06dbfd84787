#pragma once

#include "core/storage/backups.h"
#include "gui/common/job.h"
#include "gui/common/rows_model.h"

#include <QDateTime>
#include <QDialog>

class QBoxLayout;

namespace parlour {

class ListTable;
class Notice;

/// The backups of a store, newest first, each with its date, what it holds and whether it is sound.
class RestoreDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes. Without a @p parent it stands in for the window.
    RestoreDialog(const std::string& storePath, const QString& explanation, QWidget* parent);

    /// Adds a button that closes the dialog and then calls @p action on @p receiver.
    void offer(const QString& text, QObject* receiver, const std::function<void()>& action);

signals:
    /// The user wants that backup. The dialog has closed.
    void chosen(const std::string& backup);

private:
    struct Entry {
        enum Stage { Unread, Counted, Checked };

        std::string path;
        QDateTime made;
        QString kind;
        Stage stage = Unread;
        BackupContents contents = {};
    };

    static Entry entryOf(const QString& path);
    [[nodiscard]] QStringList cellsOf(const Entry& entry) const;
    void addFile(const QString& path);
    void inspectNext();
    void showEntries();
    void showSelected();

    std::vector<Entry> m_entries;
    bool m_picksByItself = true; // until the user has chosen a row
    RowsModel m_model;
    ListTable* m_table;
    Notice* m_problem;
    QPushButton* m_restore;
    QBoxLayout* m_buttons;
    Job m_inspecting;
};

} // namespace parlour
