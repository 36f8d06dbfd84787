#pragma once

#include "core/lab/step_sheet.h"
#include "gui/controls/motion.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;
class QTableWidget;

namespace parlour {

class DeviceView;

/// Edits one step, beside a picture of each of its devices.
class StepEditor : public QWidget {
    Q_OBJECT

public:
    StepEditor();

    /// Shows @p step, without sending changed().
    void setStep(const lab::Step& step);
    /// The same for the @p sheet of the step at that @p index in a @p design.
    void setSheet(const lab::StepSheet& sheet, const lab::Design& design, std::size_t index);
    /// As it stands, with the shares that last made sense. It may not pass a check.
    [[nodiscard]] const lab::Step& step() const { return m_step; }
    /// As it is typed.
    [[nodiscard]] const lab::StepSheet& sheet() const { return m_sheet; }
    /// Which step of its design it shows.
    [[nodiscard]] int index() const { return static_cast<int>(m_index); }
    /// Takes in what has been typed in a cell that is still open.
    void finishTyping();
    /// Puts a @p widget under the picture.
    void addUnderPicture(QWidget* widget);

signals:
    /// The user has changed step() or sheet().
    void changed();
    /// The user wants the step to depend on the one before, or no longer.
    void dependenceChosen(bool depends);

private:
    /// Makes @p change to the sheet, and shows the result.
    void edit(const std::function<void()>& change);
    void editFrame(const std::function<void(lab::Step&)>& change);
    [[nodiscard]] std::size_t currentRow() const;
    void chooseDevice(lab::Device device);
    void usePack();
    void addToShare(int more);
    void takeDragged(const std::vector<lab::Entry>& entries);
    void readCell(int row, int column);
    void addEntry();
    void showSheet();
    void showTable();
    QLayout* makeButtons();

    lab::StepSheet m_sheet;
    lab::Step m_step;
    lab::Design m_design; // of which it is a step, for the colours
    std::size_t m_index = 0;
    Motion m_still;
    QLineEdit* m_name;
    QCheckBox* m_depends;
    QComboBox* m_device;
    QSpinBox* m_draws;
    QCheckBox* m_replaces;
    QTableWidget* m_table;
    DeviceView* m_picture;
    QBoxLayout* m_pictures;
};

} // namespace parlour
