#pragma once

#include "core/storage/history_row.h"
#include "gui/common/job.h"
#include "gui/common/save_file.h"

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
    void exportHistoryAs(TableFormat format, const HistoryFilter& filter);
    /// exportHistoryAs() CSV.
    void exportHistoryAsCsv(const HistoryFilter& filter) { exportHistoryAs(TableFormat::Csv, filter); }
    /// The wanted matches, a line each.
    void exportHistoryAsText(const HistoryFilter& filter);
    /// The roster.
    void exportPlayersAs(TableFormat format) { exportClassAs(format, {}); }
    /// The pupils of that class, or everybody if it is empty.
    void exportClassAs(TableFormat format, const QString& className);
    /// exportPlayersAs() CSV.
    void exportPlayers() { exportPlayersAs(TableFormat::Csv); }
    /// The report of the catalogue entry with that title.
    void exportReport(const QString& title, bool asPdf);

    /// Writes a file. It runs in the background, so it must hold copies of what it needs.
    using Writer = std::function<void(const QString& path, const Progress&)>;
    /// Any other export.
    void save(const QString& title, const QString& suggestedName, const Writer& write);
    /// Writes a table, in the background as a Writer does.
    using Filler = std::function<void(TableWriter&, const Progress&)>;
    /// Any other table. The file's @p name is without its suffix.
    void saveTableAs(TableFormat format, const QString& title, const QString& name,
                     const std::string& sheetName, const Filler& fill);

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
