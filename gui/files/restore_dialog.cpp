#include "gui/files/restore_dialog.h"

#include "core/storage/retention.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"

#include <QDir>

#include <algorithm>

namespace parlour {

RestoreDialog::RestoreDialog(const std::string& storePath, const QString& explanation, QWidget* parent)
    : QDialog(parent), m_model({tr("Date"), tr("Kind"), tr("Players"), tr("Matches"), tr("Condition")}),
      m_table(new ListTable(tr("Backups"), &m_model)), m_problem(new Notice),
      m_restore(button(tr("Restore"), this, [this] {
          accept();
          emit chosen(m_entries.at(m_table->selectedRow()).path);
      })) {
    setWindowTitle(tr("Restore a backup"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Backups backups(storePath);
    for (const std::string& path : backups.list())
        m_entries.push_back(entryOf(toText(path)));
    for (const QFileInfo& file :
         QDir(toText(backups.folder())).entryInfoList({"*.db"}, QDir::Files, QDir::Time)) {
        if (!BackupName::parse(file.fileName().toStdString()))
            m_entries.push_back(entryOf(file.filePath()));
    }
    const auto browse = [this] {
        askWhatToOpen(
            this, tr("Restore a backup"), tr("Backups (*.db)"), false,
            [this](const QStringList& paths) { addFile(paths.front()); }, saveFolder());
    };
    m_table->setAdvice(tr("There are no automatic backups. If you have saved one, choose Another file."));
    m_table->setColumnShares({5, 6, 3, 3, 4});
    m_buttons = row({button(tr("Another file…"), this, browse), gap, m_restore,
                     button(parent ? tr("Cancel") : tr("Close"), this, &QDialog::reject)});
    setLayout(column({new Label(explanation), {m_table, 1}, m_problem, m_buttons}));
    m_restore->setDefault(true);
    connect(m_table, &ListTable::selected, this, [this] {
        m_picksByItself = false;
        showSelected();
    });
    showEntries();
    inspectNext();
    m_table->setFocus();
    resize(zoomed({780, 440}));
    open();
}

void RestoreDialog::offer(const QString& text, QObject* receiver, const std::function<void()>& action) {
    QPushButton* choice = button(text, this, &QDialog::accept);
    connect(choice, &QPushButton::clicked, receiver, action, Qt::QueuedConnection);
    m_buttons->insertWidget(m_buttons->count() - 1, choice);
}

RestoreDialog::Entry RestoreDialog::entryOf(const QString& path) {
    const QFileInfo file(path);
    const std::optional<BackupName> name = BackupName::parse(file.fileName().toStdString());
    if (!name)
        return {path.toStdString(), file.lastModified(), file.fileName()};
    const QMap<std::string, QString> kinds{{"daily", tr("Daily")},
                                           {"upgrade", tr("Before an upgrade")},
                                           {"restore", tr("Before a restore")},
                                           {"rescue", tr("When the file vanished")}};
    return {path.toStdString(), QDateTime::fromSecsSinceEpoch(name->time),
            kinds.value(name->occasion, toText(name->occasion))};
}

QStringList RestoreDialog::cellsOf(const Entry& entry) const {
    const auto count = [&](std::int64_t number) {
        return entry.stage == Entry::Unread || entry.contents.problem ? QString()
                                                                      : QLocale().toString(qlonglong{number});
    };
    return {QLocale().toString(entry.made, QLocale::ShortFormat), entry.kind, count(entry.contents.players),
            count(entry.contents.matches),
            entry.contents.problem ? (entry.contents.isDamaged ? tr("Damaged") : tr("Cannot be used"))
            : entry.stage == Entry::Checked ? tr("Sound")
                                            : tr("Checking…")};
}

void RestoreDialog::addFile(const QString& path) {
    m_entries.push_back(entryOf(path));
    showEntries();
    m_table->selectRow(m_model.rowCount() - 1);
    m_table->setFocus();
    inspectNext();
}

// All are counted before any is checked, which takes seconds for a large one.
void RestoreDialog::inspectNext() {
    const auto next = std::ranges::min_element(m_entries, {}, &Entry::stage);
    if (next == m_entries.end() || next->stage == Entry::Checked)
        return;
    const bool checks = next->stage == Entry::Counted;
    m_inspecting.start([path = next->path, checks](
                           const Progress& progress) { return Backups::inspect(path, checks, progress); },
                       [this, checks, index = next - m_entries.begin()](const BackupContents& contents) {
                           m_entries[index].contents = contents;
                           m_entries[index].stage =
                               checks || contents.problem ? Entry::Checked : Entry::Counted;
                           showEntries();
                           inspectNext();
                       });
}

void RestoreDialog::showEntries() {
    m_model.setRows(static_cast<int>(m_entries.size()),
                    [this](int index) { return cellsOf(m_entries[index]); });
    if (m_picksByItself) {
        const auto usable =
            std::ranges::find_if(m_entries, [](const Entry& entry) { return !entry.contents.problem; });
        m_table->selectRow(static_cast<int>(usable - m_entries.begin()));
        m_picksByItself = true;
    }
    showSelected();
}

void RestoreDialog::showSelected() {
    const int index = m_table->selectedRow();
    const std::optional<Message> problem = index < 0 ? std::nullopt : m_entries[index].contents.problem;
    m_problem->complain(problem ? toText(*problem) : QString());
    m_restore->setEnabled(index >= 0 && !problem);
    m_restore->setText(index == 0 && !parent() ? tr("Restore the latest backup") : tr("Restore"));
}

} // namespace parlour
