#include "gui/importing/importer.h"

#include "core/exchange/history_file.h"
#include "gui/common/changes.h"
#include "gui/common/dialogs.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/importing/class_list_dialog.h"
#include "gui/widgets/job_dialog.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/text_view.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace parlour {

Importer::Importer(std::string databasePath, const Roster& roster, Changes& changes, QWidget* window)
    : m_databasePath(std::move(databasePath)), m_roster(roster), m_changes(changes), m_window(window) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void Importer::chooseClassList() {
    askWhatToOpen(m_window, tr("Import a class list"), tr("Lists (*.csv *.txt *.tsv *.xlsx *.xls *.ods)"),
                  false, [this](const QStringList& paths) {
                      previewClassList(
                          QFileInfo(paths.front()).fileName(),
                          [path = paths.front().toStdString()] { return readClassListFile(path); });
                  });
}

void Importer::chooseHistories() {
    askWhatToOpen(m_window, tr("Import histories"), tr("Histories (*.csv)"), true,
                  [this](const QStringList& paths) { previewHistoryFiles(paths); });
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
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (paths.isEmpty())
        previewClassList(tr("The pasted text"),
                         [text = data.text().toStdString()] { return readClassList(text); });
    else if (paths.size() > 1 || looksLikeHistoryFile(paths.front().toStdString()))
        previewHistoryFiles(paths);
    else
        previewClassList(QFileInfo(paths.front()).fileName(),
                         [path = paths.front().toStdString()] { return readClassListFile(path); });
}

void Importer::previewClassList(const QString& source, std::function<ClassList()> read) {
    const auto work = [read = std::move(read), name = source.toStdString()](const Progress&) {
        try {
            return read();
        } catch (const Error& error) {
            throw refusalOf(name, error.reason());
        }
    };
    (new JobDialog(tr("Reading the class list…"), m_window))->job().start(work, [this](ClassList list) {
        auto* preview = new ClassListDialog(std::move(list), m_roster.players(), m_window);
        connect(preview, &QDialog::accepted, this, [this, preview] {
            store([chosen = preview->list()](Database& database, const Progress&) {
                return summarise(importPlayers(database, chosen));
            });
        });
    });
}

void Importer::previewHistoryFiles(const QStringList& paths) {
    const auto work = [paths](Database& database, const Progress& progress) {
        std::vector<std::string> files;
        for (const QString& path : paths)
            files.push_back(path.toStdString());
        return previewHistories(database, files, progress);
    };
    (new JobDialog(tr("Checking the files. Play is paused until this is done."), m_window))
        ->job()
        .startInStore(m_databasePath, work,
                      [this](const std::vector<ImportedFile>& files) { showHistoryPreview(files); });
}

void Importer::showHistoryPreview(const std::vector<ImportedFile>& files) {
    const QStringList how{tr("%1: known by ID"), tr("%1: matched to the only player of that name"),
                          tr("%1: will be added")};
    QStringList refused;
    QStringList lines;
    std::vector<std::string> sound;
    for (const ImportedFile& file : files) {
        (file.refusal ? refused : lines)
            << tr("%1 – %2").arg(QFileInfo(toText(file.path)).fileName(), toText(file.summary()));
        for (const ImportedPlayer& player : file.players)
            lines << "      " + how[static_cast<int>(player.found)].arg(toText(player.name.display()));
        if (!file.refusal)
            sound.push_back(file.path);
    }
    auto* dialog = new QDialog(m_window);
    auto* details = new TextView(tr("Preview"));
    auto* warning = new Notice;
    QPushButton* accept = button(tr("Import"), dialog, &QDialog::accept);
    details->setPlainText((refused + lines).join('\n'));
    if (!refused.isEmpty())
        warning->complain(tr("%Ln file(s) cannot be imported. The reasons head the list.", nullptr,
                             static_cast<int>(refused.size())));
    dialog->setWindowTitle(tr("Import histories"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLayout(column({warning,
                              {details, 1},
                              row({{new Label(toText(summarise(files))), 1},
                                   accept,
                                   button(tr("Cancel"), dialog, &QDialog::reject)})}));
    accept->setEnabled(!sound.empty());
    accept->setFocus();
    connect(dialog, &QDialog::accepted, this, [this, sound] {
        store([sound](Database& database, const Progress& progress) {
            const std::vector<ImportedFile> done = importHistories(database, sound, progress);
            for (const ImportedFile& file : done) {
                if (file.refusal) // it has changed since the preview
                    throw refusalOf(file.path, *file.refusal);
            }
            return summarise(done);
        });
    });
    dialog->resize(720, 440);
    dialog->open();
}

void Importer::store(std::function<Message(Database&, const Progress&)> work) {
    Job& job = (new JobDialog(tr("Importing. Play is paused until this is done."), m_window))->job();
    job.startInStore(m_databasePath, std::move(work),
                     [this](const Message& news) { emit imported(toText(news)); });
    // Also after a failure or a cancel, since the files before that one have gone in.
    connect(&job, &Job::ended, &m_changes, &Changes::announceEverything);
}

} // namespace parlour
