#include "gui/controls/layouts.h"

#include <QComboBox>
#include <QListView>
#include <QMenu>

namespace parlour {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells) {
    auto* layout = new QBoxLayout(direction);
    for (const Cell& cell : cells) {
        if (const auto* widget = std::get_if<QWidget*>(&cell.item))
            layout->addWidget(*widget, cell.stretch);
        else if (const auto* nested = std::get_if<QLayout*>(&cell.item))
            layout->addLayout(*nested, cell.stretch);
        else
            layout->addStretch(cell.stretch);
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Cell> cells) {
    return box(QBoxLayout::LeftToRight, cells);
}

QBoxLayout* column(std::initializer_list<Cell> cells) {
    return box(QBoxLayout::TopToBottom, cells);
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

void suitLongList(QComboBox* list) {
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(16);
    static_cast<QListView*>(list->view())->setUniformItemSizes(true);
}

// Not QPushButton::setMenu(), which runs a nested event loop.
void openOnClick(QAbstractButton* opener, QMenu* menu) {
    menu->setParent(opener, menu->windowFlags());
    QObject::connect(opener, &QAbstractButton::clicked, menu,
                     [opener, menu] { menu->popup(opener->mapToGlobal(opener->rect().bottomLeft())); });
}

QPushButton* menuButton(const QString& text, QMenu* menu) {
    auto* opener = new QPushButton(text);
    opener->setAutoDefault(true);
    openOnClick(opener, menu);
    return opener;
}

} // namespace parlour
