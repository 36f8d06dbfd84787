#pragma once

#include <QBoxLayout>
#include <QPushButton>

#include <variant>

class QComboBox;

/// @file
/// Shorthand for box layouts, so that a screen's code reads like the screen.

namespace parlour {

/// One item of a row() or a column().
struct Cell {
    /// A widget, with its share of the spare room.
    Cell(QWidget* widget, int share = 0) : item(widget), stretch(share) {}
    /// A nested layout, with its share of the spare room.
    Cell(QLayout* layout, int share = 0) : item(layout), stretch(share) {}
    /// Empty room.
    Cell() = default;

    std::variant<std::monostate, QWidget*, QLayout*> item; ///< What it holds.
    int stretch = 1;                                       ///< Its share of the spare room.
};

/// Empty room that pushes its neighbours apart.
inline const Cell gap;

/// @p cells side by side.
QBoxLayout* row(std::initializer_list<Cell> cells);
/// @p cells one above the other.
QBoxLayout* column(std::initializer_list<Cell> cells);
/// A widget that holds @p layout without a margin, so that its items can be hidden together.
QWidget* panel(QLayout* layout);

/// Keeps a @p list of thousands from measuring each of them.
void suitLongList(QComboBox* list);

/// Has @p opener show @p menu below itself, and take it over.
void openOnClick(QAbstractButton* opener, QMenu* menu);
/// A button that opens @p menu, which it takes over.
QPushButton* menuButton(const QString& text, QMenu* menu);

/// A button that calls @p action on @p receiver. Enter presses it while it has the focus.
template <class Receiver, class Action>
QPushButton* button(const QString& text, Receiver* receiver, Action action) {
    auto* result = new QPushButton(text);
    result->setAutoDefault(true);
    QObject::connect(result, &QPushButton::clicked, receiver, std::move(action));
    return result;
}

} // namespace parlour
