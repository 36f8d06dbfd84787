#include "gui/pages/importing/importer.h"

#include "core/exchange/history_file.h"
#include "gui/common/changes.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/pages/importing/class_list_dialog.h"
#include "gui/pages/importing/history_preview.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace parlour {
namespace {

std::vector<HistorySource> sourcesOf(const QStringList& paths) {
    std::vector<HistorySource> sources;
    for (const QString& path : paths)
        sources.push_back({.path = path.toStdString(), .mayGuessSheet = true});
    return sources;
}

} // namespace

Importer::Importer(std::string databasePath, const Roster& roster, Changes& changes, QWidget* window)
    : m_databasePath(std::move(databasePath)), m_roster(roster), m_changes(changes), m_window(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void Importer::chooseClassList() {
    askWhatToOpen(m_window, tr("Import a class list"), tr("Lists (*.xlsx *.xlsm *.ods *.csv *.txt *.tsv)"),
                  false, [this](const QStringList& paths) { previewClassListFile(paths.front()); });
}

void Importer::chooseHistories() {
    askWhatToOpen(m_window, tr("Import histories"), tr("Histories (*.xlsx *.xlsm *.ods *.csv)"), true,
                  [this](const QStringList& paths) { previewHistoryFiles(sourcesOf(paths)); });
}

void Importer::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    take(data ? *data : static_cast<const QMimeData&>(QMimeData()));
}

bool Importer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(drop->mimeData()->hasUrls() || drop->mimeData()->hasText());
    if (event->type() == QEvent::Drop)
        take(*drop->mimeData());
    return true;
}

void Importer::take(const QMimeData& data) {
    QStringList paths;
    bool hasOffered = false;
    for (const QUrl& url : data.urls()) {
        const QString path = url.toLocalFile();
        if (path.endsWith(".parlour", Qt::CaseInsensitive) || QFileInfo(path).isDir()) {
            hasOffered = true;
            emit fileOffered(path);
        } else if (url.isLocalFile()) {
            paths << path;
        }
    }
    if (hasOffered && paths.isEmpty())
        return;
    if (paths.isEmpty()) {
        previewClassList(tr("The pasted text"), [text = data.text().toStdString()](const ReadOptions&) {
            return readClassList(text);
        });
        return;
    }
    (new JobDialog(tr("Checking the files. Play is paused until this is done."), m_window))
        ->job()
        .start(
            [paths](const Progress&) {
                return paths.size() > 1 || looksLikeHistoryFile(paths.front().toStdString());
            },
            [this, paths](bool isHistory) {
                isHistory ? previewHistoryFiles(sourcesOf(paths)) : previewClassListFile(paths.front());
            });
}

void Importer::previewClassListFile(const QString& path) {
    previewClassList(QFileInfo(path).fileName(), [file = path.toStdString()](const ReadOptions& options) {
        return readClassListFile(file, options);
    });
}

void Importer::previewClassList(const QString& source,
                                const std::function<ClassList(const ReadOptions&)>& read) {
    const auto firstReading = [read] {
        try {
            return read({});
        } catch (const EncodingError& error) { // any reading will do to choose a better one from
            ClassList list = read({.encoding = "windows-1252"});
            list.notes.insert(list.notes.begin(), error.reason());
            list.choices.notes.push_back(error.reason());
            return list;
        }
    };
    const auto work = [firstReading, name = source.toStdString()](const Progress&) {
        try {
            return firstReading();
        } catch (const Error& error) {
            throw refusalOf(name, error.reason());
        }
    };
    (new JobDialog(tr("Reading the class list…"), m_window))->job().start(work, [this, read](ClassList list) {
        auto* preview = new ClassListDialog(std::move(list), m_roster.players(), m_window, read);
        preview->offerClasses(m_roster.classes().names());
        connect(preview, &QDialog::accepted, this, [this, preview] {
            store([chosen = preview->list()](Database& database, const Progress&) {
                return summarise(importPlayers(database, chosen));
            });
        });
    });
}

void Importer::previewHistoryFiles(const std::vector<HistorySource>& sources) {
    const auto work = [sources](Database& database, const Progress& progress) {
        std::vector<ImportedFile> files;
        database.rehearse([&] { files = importSources(database, sources, progress); });
        return files;
    };
    (new JobDialog(tr("Checking the files. Play is paused until this is done."), m_window))
        ->job()
        .startInStore(m_databasePath, work, [this, sources](const std::vector<ImportedFile>& files) {
            auto* preview = new HistoryPreview(sources, files, m_roster, m_window);
            connect(preview, &HistoryPreview::reconsidered, this, &Importer::previewHistoryFiles);
            connect(preview, &HistoryPreview::confirmed, this, &Importer::importHistoryFiles);
        });
}

void Importer::importHistoryFiles(const std::vector<HistorySource>& sources) {
    store([sources](Database& database, const Progress& progress) {
        const std::vector<ImportedFile> done = importSources(database, sources, progress);
        for (const ImportedFile& file : done) {
            if (file.refusal) // it has changed since the preview
                throw refusalOf(file.path, *file.refusal);
        }
        return summarise(done);
    });
}

void Importer::store(std::function<Message(Database&, const Progress&)> work) {
    Job& job = (new JobDialog(tr("Importing. Play is paused until this is done."), m_window))->job();
    job.startInStore(m_databasePath, std::move(work),
                     [this](const Message& news) { emit imported(toText(news)); });
    // Also after a failure or a cancel, since the files before that one have gone in.
    connect(&job, &Job::ended, &m_changes, &Changes::announceEverything);
}

} // namespace parlour
