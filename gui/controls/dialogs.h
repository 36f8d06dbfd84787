#pragma once

#include <QMessageBox>

#include <functional>

/// @file
/// The standard dialogs. Each returns at once and calls back, so there are no nested event loops, and each
/// shows its text as plain text.

namespace parlour {

/// A box that is not open yet, and that deletes itself when it closes. @p button is its default.
QMessageBox* newMessageBox(QWidget* parent, const QString& text, QMessageBox::StandardButton button,
                           QMessageBox::Icon icon);

/// Asks before something that cannot be undone. Cancel is the default; the other button reads @p action.
void confirm(QWidget* parent, const QString& question, const QString& action,
             std::function<void()> onConfirmed);

/// Says what went wrong, where there is no field to say it beside.
void showProblem(QWidget* parent, const QString& problem);

/// Where the user last saved, or else their documents.
QString saveFolder();
/// Sets saveFolder(), as saving does.
void setSaveFolder(const QString& folder);

/// Asks where to save, starting in saveFolder(). The ending of @p suggestedName is added to a name that is
/// typed without it, and no file is replaced without a question.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                    std::function<void(const QString& path)> onChosen);

/// Asks for one existing file or, if @p several, for any number. It starts in @p folder unless that is empty.
void askWhatToOpen(QWidget* parent, const QString& title, const QString& filter, bool several,
                   std::function<void(const QStringList& paths)> onChosen, const QString& folder = {});

/// Asks for a folder, starting in @p folder or else in saveFolder(). @p action words the button that takes
/// it.
void askForFolder(QWidget* parent, const QString& title, const QString& action, const QString& folder,
                  std::function<void(const QString& folder)> onChosen);

/// What every question about deleting adds: that there are backups, and how far they go.
QString backupReminder();

} // namespace parlour
