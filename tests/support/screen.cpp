#include "tests/support/screen.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace parlour::test {
namespace {

QWidget* front() {
    if (QWidget* dialog = QApplication::activeModalWidget())
        return dialog;
    QWidget* found = nullptr;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && (!found || window->parent()))
            found = window;
    }
    if (!found)
        failCase("No window is open");
    return found;
}

/// Without a window manager, nothing hands the focus back when a dialog closes.
void settle() {
    QApplication::processEvents();
    if (QApplication::activeWindow() != front()) {
        front()->activateWindow();
        QApplication::processEvents();
    }
}

QStringList rowsOf(const QAbstractItemView& view) {
    const auto* table = qobject_cast<const QTableView*>(&view);
    QStringList rows;
    for (int row = 0; row < std::min(view.model()->rowCount(), 60); ++row) {
        QStringList cells;
        if (table && table->verticalHeader()->isVisible())
            cells << view.model()->headerData(row, Qt::Vertical).toString();
        for (int column = 0; column < view.model()->columnCount(); ++column) {
            if (!table || !table->isColumnHidden(column))
                cells << view.model()->index(row, column).data().toString();
        }
        rows << cells.join(" | ");
    }
    return rows;
}

} // namespace

QString nameOf(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button && widget->accessibleName().isEmpty() ? button->text().remove('&')
                                                        : widget->accessibleName();
}

QList<QWidget*> showing() {
    QList<QWidget*> widgets = front()->findChildren<QWidget*>();
    widgets.removeIf(
        [top = front()](const QWidget* widget) { return !widget->isVisible() || widget->window() != top; });
    return widgets;
}

QWidget* lookFor(const QString& name, const QMetaObject& type) {
    settle();
    for (QWidget* widget : showing()) {
        if (type.cast(widget) && nameOf(widget) == name)
            return widget;
    }
    return nullptr;
}

bool canPress(const QString& name) {
    const QWidget* button = lookFor(name, QAbstractButton::staticMetaObject);
    return button && button->isEnabled();
}

QString screenText() {
    QStringList lines;
    for (const QWidget* widget : showing()) {
        lines << nameOf(widget) << widget->accessibleDescription();
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            lines << label->text();
        else if (const auto* field = qobject_cast<const QLineEdit*>(widget))
            lines << field->text();
        else if (const auto* view = qobject_cast<const QPlainTextEdit*>(widget))
            lines << view->toPlainText();
        else if (const auto* list = qobject_cast<const QComboBox*>(widget))
            lines << list->currentText();
        else if (widget->inherits("QTableView") || widget->inherits("QListView"))
            lines << rowsOf(*static_cast<const QAbstractItemView*>(widget));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

void openTab(const QString& name) {
    settle();
    for (QWidget* widget : showing()) {
        auto* tabs = qobject_cast<QTabBar*>(widget);
        for (int index = 0; tabs && index < tabs->count(); ++index) {
            if (tabs->tabText(index) == name && tabs->isTabVisible(index)) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
                settle();
                return;
            }
        }
    }
    failCase(QString("There is no tab \"%1\"").arg(name));
}

void press(const QString& button) {
    auto* control = find<QAbstractButton>(button);
    QTest::mouseClick(control, Qt::LeftButton, {}, {10, control->height() / 2});
    QApplication::processEvents();
}

void fill(const QString& field, const QString& text) {
    auto* control = find<QLineEdit>(field);
    control->setFocus();
    QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(control, Qt::Key_Backspace);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, control, Qt::Key_unknown, QString(letter), {});
}

void choose(const QString& list, const QString& item) {
    auto* control = find<QComboBox>(list);
    const int wanted = control->findText(item);
    if (wanted < 0)
        failCase(QString("\"%1\" does not offer \"%2\"").arg(list, item));
    control->showPopup();
    control->view()->setCurrentIndex(control->model()->index(wanted, control->modelColumn()));
    QTest::keyClick(control->view(), Qt::Key_Return);
    settle();
}

void clickCell(const QString& name, int row, int column, Qt::KeyboardModifiers keys) {
    auto* table = find<QTableView>(name);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, keys,
                      table->visualRect(table->model()->index(row, column)).center());
}

void clickRow(const QString& name, int row, Qt::KeyboardModifiers keys) {
    clickCell(name, row, 1, keys);
}

void key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    settle();
    QTest::keyClick(front()->focusWidget() ? front()->focusWidget() : front(), key, modifiers);
    QApplication::processEvents();
}

void menu(const QString& item) {
    settle();
    for (QAction* action : front()->findChildren<QAction*>()) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent()->parent());
        if (action->text().remove('&') == item && action->isEnabled() &&
            (!owner || owner->isVisible() || owner->isWindow())) {
            action->trigger();
            return;
        }
    }
    failCase(QString("There is no menu item \"%1\"").arg(item));
}

void drop(QWidget* window, const QStringList& paths) {
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    QApplication::sendEvent(window, &release);
}

void answerFileDialog(const QString& path) {
    settle();
    auto* dialog = qobject_cast<QFileDialog*>(front());
    if (!dialog)
        failCase(QString("No file dialog is open, but:\n%1").arg(screenText()));
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace parlour::test
