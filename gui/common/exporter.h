#pragma once

#include "core/storage/history_row.h"
#include "gui/common/job.h"

class QWidget;

namespace parlour {

class Database;

/// The exports that both the File menu and the tabs offer. Each asks for a file and saves it in the
/// background.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over @p window.
    Exporter(Database& database, QWidget* window);

    /// The wanted matches, for a spreadsheet or another Parlour.
    void exportHistoryAsCsv(const HistoryFilter& filter);
    /// The wanted matches, a line each.
    void exportHistoryAsText(const HistoryFilter& filter);
    /// The roster as CSV.
    void exportPlayers();
    /// The report of the catalogue entry with that title.
    void exportReport(const QString& title);

signals:
    /// A file is being saved by @p job, which can be watched and cancelled.
    void started(parlour::Job* job);
    /// A sentence that names the saved file.
    void saved(const QString& news);

private:
    using Writer = std::function<void(const QString& path, Database&, const Progress&)>;
    void save(const QString& title, const QString& suggestedName, const Writer& write);

    Database& m_database;
    QWidget* m_window;
};

} // namespace parlour
