#include "gui/common/exporter.h"

#include "core/exchange/exports.h"
#include "core/storage/catalogue_store.h"
#include "core/storage/database.h"
#include "core/storage/player_store.h"
#include "gui/common/dialogs.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"

#include <QDir>

namespace parlour {

Exporter::Exporter(Database& database, QWidget* window) : m_database(database), m_window(window) {}

void Exporter::exportHistoryAsCsv(const HistoryFilter& filter) {
    save(tr("Export history"), tr("history") + ".csv",
         [filter](const QString& path, Database& database, const Progress& progress) {
             saveCsvFile(path, [&](const Sink& sink) {
                 exportHistoryCsv(HistoryStore(database), filter, sink, progress);
             });
         });
}

void Exporter::exportHistoryAsText(const HistoryFilter& filter) {
    save(tr("Export history"), tr("history") + ".txt",
         [filter](const QString& path, Database& database, const Progress& progress) {
             saveFile(path, [&](const Sink& sink) {
                 exportHistoryText(HistoryStore(database), filter, installedLanguage(), sink, progress);
             });
         });
}

void Exporter::exportPlayers() {
    save(tr("Export players"), tr("players") + ".csv",
         [](const QString& path, Database& database, const Progress&) {
             saveCsvFile(path,
                         [&](const Sink& sink) { exportPlayersCsv(PlayerStore(database).all(), sink); });
         });
}

void Exporter::exportReport(const QString& title) {
    save(tr("Export the report on %1").arg(title), title + ".txt",
         [title](const QString& path, Database& database, const Progress&) {
             const Game game = CatalogueStore(database, installedLanguage()).find(title.toStdString()).game;
             saveFile(path, [&](const Sink& sink) { sink(game.printReport(installedLanguage())); });
         });
}

void Exporter::save(const QString& title, const QString& suggestedName, const Writer& write) {
    askWhereToSave(m_window, title, suggestedName, [this, write](const QString& path) {
        // A job for each file, so that a second export does not stop the first.
        auto* job = new Job(this);
        connect(job, &Job::ended, job, &QObject::deleteLater);
        connect(job, &Job::failed, this, [this](const QString& reason) { showProblem(m_window, reason); });
        emit started(job);
        job->start(
            [write, path, source = m_database.path()](const Progress& progress) {
                Database database(source);
                write(path, database, progress);
            },
            [this, path] { emit saved(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
    });
}

} // namespace parlour
