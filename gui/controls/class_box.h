#pragma once

#include "gui/common/classes.h"

#include <QWidget>

class QComboBox;

namespace parlour {

/// Narrows one place to a class. It is hidden while there are none.
class ClassBox : public QWidget {
    Q_OBJECT

public:
    /// @p label stands before the list, and is its accessible name.
    ClassBox(Classes& classes, Classes::Place place, const QString& label = tr("Class"));

    /// Hides it too while it is not @p wanted.
    void setWanted(bool wanted);

signals:
    /// The class, or who is in it, may have changed.
    void changed();

private:
    void showClasses();

    Classes& m_classes;
    Classes::Place m_place;
    QComboBox* m_list;
    bool m_isWanted = true;
};

/// A list in which a class can be chosen, or a new one typed. It starts empty, which is no class.
QComboBox* makeClassField(const QStringList& names);

} // namespace parlour
