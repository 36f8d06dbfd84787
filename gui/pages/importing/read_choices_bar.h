#pragma once

#include "core/formats/table_reader.h"

#include <QWidget>

class QComboBox;

namespace parlour {

/// Lets the user say which sheet of a workbook is meant, or in which encoding a text file is. It shows only
/// where there is something to choose.
class ReadChoicesBar : public QWidget {
    Q_OBJECT

public:
    /// @p fileName is for the labels, where there are several files.
    explicit ReadChoicesBar(const ReadChoices& choices, const QString& fileName = {});

    /// What is chosen.
    [[nodiscard]] ReadOptions options() const;

signals:
    /// options() has changed.
    void changed();

private:
    QComboBox* m_list;
    bool m_choosesSheet;
};

} // namespace parlour
