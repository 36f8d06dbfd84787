#pragma once

#include "core/storage/history_row.h"
#include "gui/common/job.h"

class QWidget;

namespace parlour {

/// The exports that both the File menu and the tabs offer. Each asks for a file and saves it in the
/// background.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over @p window.
    Exporter(std::string databasePath, QWidget* window);

    /// The wanted matches, for a spreadsheet or another Parlour.
    void exportHistoryAsCsv(const HistoryFilter& filter);
    /// The wanted matches, a line each.
    void exportHistoryAsText(const HistoryFilter& filter);
    /// The roster as CSV.
    void exportPlayers();
    /// The report of the catalogue entry with that title.
    void exportReport(const QString& title, bool asPdf);

    /// Writes a file. It runs in the background, so it must hold copies of what it needs.
    using Writer = std::function<void(const QString& path, const Progress&)>;
    /// Any other export.
    void save(const QString& title, const QString& suggestedName, const Writer& write);

signals:
    /// A file is being saved by @p job, which can be watched and cancelled.
    void started(parlour::Job* job);
    /// A sentence that names the saved file.
    void saved(const QString& news);

private:
    std::string m_databasePath;
    QWidget* m_window;
};

} // namespace parlour
