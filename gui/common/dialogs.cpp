#include "gui/common/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace parlour {
namespace {

QMessageBox* newBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                    QMessageBox::StandardButton button) {
    auto* box = new QMessageBox(icon, QCoreApplication::applicationName(), text, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(button);
    return box;
}

QFileDialog* newFileDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Qt returns to the last folder, but at first offers the one that the program happened to start in.
    if (dialog->directory() == QDir::current()) {
        const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        dialog->setDirectory(documents.exists() ? documents : QDir::home());
    }
    return dialog;
}

} // namespace

void confirm(QWidget* parent, const QString& question, const QString& action,
             std::function<void()> onConfirmed) {
    QMessageBox* box = newBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    const QAbstractButton* yes = box->addButton(action, QMessageBox::AcceptRole);
    QObject::connect(box, &QDialog::finished, parent, [box, yes, onConfirmed = std::move(onConfirmed)] {
        if (box->clickedButton() == yes)
            onConfirmed();
    });
    box->open();
}

void showProblem(QWidget* parent, const QString& problem) {
    newBox(parent, QMessageBox::Warning, problem, QMessageBox::Ok)->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                    std::function<void(const QString&)> onChosen) {
    const QString name = QString(suggestedName).replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
    const QString suffix = QFileInfo(name).suffix();
    QFileDialog* dialog = newFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->setNameFilter(
        QCoreApplication::translate("Files", "%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(onChosen));
    dialog->open();
}

} // namespace parlour
