#include "gui/controls/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace parlour {
namespace {

constexpr const char* saveFolderProperty = "saveFolder";

QFileDialog* newFileDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Qt returns to the last folder, but at first offers the one that the program happened to start in.
    if (dialog->directory() == QDir::current())
        dialog->setDirectory(saveFolder());
    return dialog;
}

} // namespace

QMessageBox* newMessageBox(QWidget* parent, const QString& text, QMessageBox::StandardButton button,
                           QMessageBox::Icon icon) {
    auto* box = new QMessageBox(icon, QCoreApplication::applicationName(), text, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(button);
    return box;
}

void confirm(QWidget* parent, const QString& question, const QString& action,
             std::function<void()> onConfirmed) {
    QMessageBox* box = newMessageBox(parent, question, QMessageBox::Cancel, QMessageBox::Question);
    const QAbstractButton* yes = box->addButton(action, QMessageBox::AcceptRole);
    QObject::connect(box, &QDialog::finished, parent, [box, yes, onConfirmed = std::move(onConfirmed)] {
        if (box->clickedButton() == yes)
            onConfirmed();
    });
    box->open();
}

void showProblem(QWidget* parent, const QString& problem) {
    newMessageBox(parent, problem, QMessageBox::Ok, QMessageBox::Warning)->open();
}

QString saveFolder() {
    for (const QString& folder : {qApp->property(saveFolderProperty).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void setSaveFolder(const QString& folder) {
    qApp->setProperty(saveFolderProperty, folder);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                    std::function<void(const QString&)> onChosen) {
    const QString name = QString(suggestedName).replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
    const QString suffix = QFileInfo(name).suffix();
    QFileDialog* dialog = newFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(
        QCoreApplication::translate("Files", "%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setDirectory(saveFolder());
    dialog->selectFile(name);
    // Not setDefaultSuffix(): it takes the 2 of "Class 7.2" for a suffix, and comes after a native dialog has
    // checked whether the file exists.
    const auto take = [parent, suffix, onChosen = std::move(onChosen)](const QString& typed) {
        const QString path = typed.endsWith('.' + suffix, Qt::CaseInsensitive) ? typed : typed + '.' + suffix;
        setSaveFolder(QFileInfo(path).path());
        if (path == typed || !QFileInfo::exists(path))
            onChosen(path);
        else
            confirm(parent,
                    QCoreApplication::translate("Files", "%1 already exists. Do you want to replace it?")
                        .arg(QFileInfo(path).fileName()),
                    QCoreApplication::translate("Files", "Replace"), [onChosen, path] { onChosen(path); });
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, take, Qt::QueuedConnection);
    dialog->open();
}

void askWhatToOpen(QWidget* parent, const QString& title, const QString& filter, bool several,
                   std::function<void(const QStringList&)> onChosen, const QString& folder) {
    QFileDialog* dialog = newFileDialog(parent, title);
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, QCoreApplication::translate("Files", "All files (*)")});
    if (!folder.isEmpty())
        dialog->setDirectory(folder);
    // Queued, so that the file dialog has closed before the next one opens.
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(onChosen), Qt::QueuedConnection);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const QString& action, const QString& folder,
                  std::function<void(const QString&)> onChosen) {
    QFileDialog* dialog = newFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->setLabelText(QFileDialog::Accept, action);
    dialog->setDirectory(folder.isEmpty() ? saveFolder() : folder);
    // Not fileSelected: as a path is typed, Qt's own dialog can leave each folder on the way selected too.
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent,
        [onChosen = std::move(onChosen)](const QStringList& paths) { onChosen(paths.last()); },
        Qt::QueuedConnection);
    dialog->open();
}

QString backupReminder() {
    return QCoreApplication::translate(
        "Files", "Parlour keeps daily, weekly and monthly backups. They still hold "
                 "what was there when they were made, and Restore in the File menu brings one back.");
}

} // namespace parlour
