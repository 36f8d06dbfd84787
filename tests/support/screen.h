#pragma once

#include "tests/support/suite.h"

#include <QWidget>

/// @file
/// Uses whatever windows are open as a person would: by the names on the screen, with clicks and keys.
/// A control that is not there fails the test case, naming it.

namespace parlour::test {

/// What a screen reader would call @p widget.
QString nameOf(const QWidget* widget);
/// The visible widgets of the dialog in front, or else of the window.
QList<QWidget*> showing();
/// Null if no such control is showing.
QWidget* lookFor(const QString& name, const QMetaObject& type);

template <class Control>
Control* find(const QString& name) {
    auto* control = qobject_cast<Control*>(lookFor(name, Control::staticMetaObject));
    if (!control)
        failCase(QString("No %1 called \"%2\" is showing").arg(Control::staticMetaObject.className(), name));
    return control;
}

template <class Widget>
Widget* firstShowing() {
    for (QWidget* each : showing()) {
        if (auto* widget = qobject_cast<Widget*>(each))
            return widget;
    }
    failCase(QString("No %1 is showing").arg(Widget::staticMetaObject.className()));
}

/// Whether a button of that @p name is showing and enabled.
bool canPress(const QString& name);

/// Everything that can be read, a line for each label, field, picture and table row.
QString screenText();

void openTab(const QString& name);
void press(const QString& button);
/// Types over a field.
void fill(const QString& field, const QString& text);
void choose(const QString& list, const QString& item);
void clickCell(const QString& name, int row, int column, Qt::KeyboardModifiers keys = {});
void clickRow(const QString& name, int row, Qt::KeyboardModifiers keys = {});
/// Sends a key to the control that has the focus.
void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Triggers a menu item, named without its mnemonic.
void menu(const QString& item);
/// Drops files on a @p window.
void drop(QWidget* window, const QStringList& paths);
/// Answers the file dialog that is open.
void answerFileDialog(const QString& path);

} // namespace parlour::test
