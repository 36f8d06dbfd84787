#include "gui/files/exporter.h"

#include "core/exchange/exports.h"
#include "core/storage/catalogue_store.h"
#include "core/storage/class_store.h"
#include "core/storage/player_store.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/files/pdf_report.h"

#include <QApplication>
#include <QDir>

namespace parlour {

Exporter::Exporter(std::string databasePath, QWidget* window)
    : m_databasePath(std::move(databasePath)), m_window(window) {}

void Exporter::exportHistoryAs(TableFormat format, const HistoryFilter& filter) {
    saveTableAs(format, tr("Export history"), tr("history"), "history",
                [filter, source = m_databasePath](TableWriter& table, const Progress& progress) {
                    Database database = Job::openStore(source, progress);
                    exportHistoryTable(HistoryStore(database), filter, table, progress);
                });
}

void Exporter::exportHistoryAsText(const HistoryFilter& filter) {
    save(tr("Export history"), tr("history") + ".txt",
         [filter, source = m_databasePath](const QString& path, const Progress& progress) {
             Database database = Job::openStore(source, progress);
             saveFile(path, [&](const Sink& sink) {
                 exportHistoryText(HistoryStore(database), filter, installedLanguage(), sink, progress);
             });
         });
}

void Exporter::exportClassAs(TableFormat format, const QString& className) {
    saveTableAs(format, tr("Export players"), className.isEmpty() ? tr("players") : className, "players",
                [source = m_databasePath, name = className.toStdString()](TableWriter& table,
                                                                          const Progress& progress) {
                    Database database = Job::openStore(source, progress);
                    exportPlayersTable(name.empty() ? PlayerStore(database).all()
                                                    : ClassStore(database).pupils(name),
                                       table);
                });
}

void Exporter::exportReport(const QString& title, bool asPdf) {
    const auto write = [title, asPdf, source = m_databasePath](const QString& path,
                                                               const Progress& progress) {
        Database database = Job::openStore(source, progress);
        const Game game = CatalogueStore(database, installedLanguage()).find(title.toStdString()).game;
        const QString report = toText(game.printReport(installedLanguage()));
        saveBytes(path, asPdf ? PdfReport{title, report.split('\n')}.render() : report.toUtf8());
    };
    save(tr("Export the report on %1").arg(title), title + (asPdf ? ".pdf" : ".txt"), write);
}

void Exporter::saveTableAs(TableFormat format, const QString& title, const QString& name,
                           const std::string& sheetName, const Filler& fill) {
    save(title, name + suffixOf(format), [=](const QString& path, const Progress& progress) {
        saveTable(path, format, sheetName, [&](TableWriter& table) { fill(table, progress); });
    });
}

void Exporter::save(const QString& title, const QString& suggestedName, const Writer& write) {
    QWidget* const dialog = QApplication::activeModalWidget();
    askWhereToSave(dialog ? dialog : m_window, title, suggestedName, [this, write](const QString& path) {
        // A job for each file, so that a second export does not stop the first.
        auto* job = new Job(this);
        connect(job, &Job::ended, job, &QObject::deleteLater);
        connect(job, &Job::failed, this, [this](const QString& reason) { showProblem(m_window, reason); });
        emit started(job);
        job->start([write, path](const Progress& progress) { write(path, progress); },
                   [this, path] { emit saved(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
    });
}

} // namespace parlour
