#include "gui/pages/players/roster_edits.h"

#include "core/storage/class_removal.h"
#include "core/storage/class_store.h"
#include "gui/common/changes.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/class_box.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>

namespace parlour {

namespace {

using Failures = std::vector<Message>;

/// What version 1.1 has logged may hold names.
void emptyLogsBeside(const std::string& databasePath) {
    const QDir logs(QFileInfo(toText(databasePath)).path() + "/logs");
    for (const QFileInfo& log : logs.entryInfoList({"parlour*.log"}, QDir::Files))
        QFile::resize(log.filePath(), 0);
}

} // namespace

void RosterEdits::move(const std::vector<Player>& players) const {
    auto* form = new FormDialog(tr("Move to a class"), m_parent);
    QComboBox* field = makeClassField(m_roster.classes().names());
    form->addWide(new Label(tr("Choose a class for %Ln player(s), or type a new one.", nullptr,
                               static_cast<int>(players.size()))));
    form->addRow(tr("Class"), field);
    form->ask([this, field, ids = idsOf(players)] {
        Player checked;
        checked.setClassName(field->currentText().toStdString());
        run([ids, name = checked.getClassName()](Database& database, const Progress&) {
            ClassStore(database).move(ids, name);
            return Failures();
        });
    });
}

void RosterEdits::merge(const std::vector<Player>& players) const {
    auto* form = new FormDialog(tr("Merge two players"), m_parent);
    auto* kept = new QComboBox;
    for (const Message& label : labelsOf(players))
        kept->addItem(toText(label));
    form->addWide(new Label(tr("They become one player, with the matches of both. This cannot be undone.")));
    form->addRow(tr("Name to keep"), kept);
    form->setAction(tr("Merge"));
    form->ask([this, kept, players] {
        run([players, index = kept->currentIndex()](Database& database, const Progress&) {
            PlayerStore(database).merge(players.at(index).getId(), players.at(1 - index).getId());
            return Failures();
        });
    });
}

void RosterEdits::remove(const std::vector<Player>& players) const {
    const QString question = tr(
        "Delete %Ln player(s)? Their names, tags, answers and marks are erased, and their unfinished matches are discarded. Finished matches stay, under “Deleted player”.",
        nullptr, static_cast<int>(players.size()));
    confirm(m_parent, question + "\n\n" + backupReminder(), tr("Delete"), [this, ids = idsOf(players)] {
        run([ids](Database& database, const Progress&) {
            PlayerStore(database).removeAll(ids);
            return Failures();
        });
    });
}

void RosterEdits::removeClass(const QString& name) const {
    auto* form = new FormDialog(tr("Remove a class"), m_parent);
    auto* results = new QCheckBox(tr("Erase their results too"));
    auto* backups = new QCheckBox(tr("Erase the same from the automatic backups, for good"));
    form->addWide(new Label(
        tr("The names, answers and marks of everybody in %1 will be erased. Files that were handed out, handed in or saved elsewhere are not touched.")
            .arg(name)));
    form->addWide(results);
    form->addWide(backups);
    form->setAction(tr("Remove the class"));
    form->ask([this, name, results, backups] {
        const ClassRemoval removal{name.toStdString(), results->isChecked(), backups->isChecked()};
        run([removal](Database& database, const Progress& progress) {
            Failures remains = parlour::removeClass(database, removal, progress);
            emptyLogsBeside(database.path());
            return remains;
        });
    });
}

void RosterEdits::run(Work work) const {
    Job& job =
        (new JobDialog(tr("Changing the players. Play is paused until this is done."), m_parent))->job();
    job.startInStore(m_roster.databasePath(), std::move(work), [this](const Failures& failures) {
        m_roster.changes().announceEverything();
        if (!failures.empty())
            showProblem(
                m_parent,
                tr("The class has gone, but these files may still hold its names. Delete any that you do not need.") +
                    "\n\n" + toText(Message::join(failures, "\n")));
    });
}

} // namespace parlour
