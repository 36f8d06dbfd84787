#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// @file
/// The standard dialogs. Each returns at once and calls back, so there are no nested event loops, and each
/// shows its text as plain text.

namespace parlour {

/// Asks before something that cannot be undone. Cancel is the default; the other button reads @p action.
void confirm(QWidget* parent, const QString& question, const QString& action,
             std::function<void()> onConfirmed);

/// Says what went wrong, where there is no field to say it beside.
void showProblem(QWidget* parent, const QString& problem);

/// Asks where to save. The ending of @p suggestedName is added to a name that is typed without one.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                    std::function<void(const QString& path)> onChosen);

} // namespace parlour
