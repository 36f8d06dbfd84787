#pragma once

#include "core/exchange/class_list.h"
#include "core/exchange/history_import.h"

#include <QObject>

class QMimeData;
class QWidget;

namespace parlour {

class Changes;
class Roster;

/// Brings in class lists and histories, from a file dialog, the clipboard or a drop on the window. Nothing is
/// stored before the user has seen a preview.
class Importer : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over @p window, which starts to accept drops.
    Importer(std::string databasePath, const Roster& roster, Changes& changes, QWidget* window);

    /// Asks for one file.
    void chooseClassList();
    /// Asks for any number of files.
    void chooseHistories();
    /// Takes what is on the clipboard.
    void paste();

signals:
    /// A sentence that says how many were new and how many known.
    void imported(const QString& news);
    /// For each .parlour file and each folder among what was dropped or pasted.
    void fileOffered(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);
    void previewClassListFile(const QString& path);
    void previewClassList(const QString& source, const std::function<ClassList(const ReadOptions&)>& read);
    void previewHistoryFiles(const std::vector<HistorySource>& sources);
    void importHistoryFiles(const std::vector<HistorySource>& sources);
    void store(std::function<Message(Database&, const Progress&)> work);

    std::string m_databasePath;
    const Roster& m_roster;
    Changes& m_changes;
    QWidget* m_window;
};

} // namespace parlour
