#include "gui/controls/class_box.h"

#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QComboBox>
#include <QLineEdit>

namespace parlour {

ClassBox::ClassBox(Classes& classes, Classes::Place place, const QString& label)
    : m_classes(classes), m_place(place), m_list(new QComboBox) {
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMinimumContentsLength(7);
    setLayout(row({labelFor(m_list, label), {m_list, 1}}));
    layout()->setContentsMargins({});
    connect(m_list, &QComboBox::activated, this,
            [this] { m_classes.choose(m_place, m_list->currentData().toString()); });
    connect(&classes, &Classes::listed, this, &ClassBox::showClasses);
    connect(&classes, &Classes::narrowed, this, [this](Classes::Place narrowed) {
        if (narrowed == m_place)
            showClasses();
    });
    showClasses();
}

void ClassBox::setWanted(bool wanted) {
    m_isWanted = wanted;
    // Without a parent yet, it would open as a window.
    if (const bool shows = m_isWanted && !m_classes.names().isEmpty(); parentWidget() || !shows)
        setVisible(shows);
}

void ClassBox::showClasses() {
    m_list->clear();
    m_list->addItem(tr("All"));
    for (const QString& name : m_classes.names())
        m_list->addItem(name, name);
    m_list->setCurrentIndex(std::max(m_list->findData(m_classes.chosen(m_place)), 0));
    setWanted(m_isWanted);
    emit changed();
}

QComboBox* makeClassField(const QStringList& names) {
    auto* field = new QComboBox;
    field->setEditable(true);
    field->setCompleter(nullptr); // or class 7 could not be typed beside 7A
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(12);
    field->addItems(names);
    field->setCurrentIndex(-1);
    field->lineEdit()->setPlaceholderText(ClassBox::tr("No class"));
    field->lineEdit()->setAccessibleName(ClassBox::tr("Class"));
    return field;
}

} // namespace parlour
