#pragma once

#include "core/lab/design.h"
#include "gui/controls/motion.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QTableWidget;

namespace parlour {

class DeviceView;

/// Edits one step, beside a picture of it.
class StepEditor : public QWidget {
    Q_OBJECT

public:
    StepEditor();

    /// Shows @p step, without sending changed().
    void setStep(const lab::Step& step);
    /// As it stands. It may not pass a check.
    [[nodiscard]] const lab::Step& step() const { return m_step; }

signals:
    /// The user has changed step().
    void changed();

private:
    /// Makes @p change to the step, whose selected entry it is given, and shows the result.
    void edit(const std::function<void(lab::Entry&)>& change);
    void readCell(int row, int column);
    void addEntry();
    QLayout* makeButtons();

    lab::Step m_step;
    Motion m_still;
    QComboBox* m_device;
    QSpinBox* m_draws;
    QCheckBox* m_replaces;
    QTableWidget* m_table;
    DeviceView* m_picture;
};

} // namespace parlour
