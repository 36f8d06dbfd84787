#pragma once

#include "core/exchange/player_import.h"
#include "gui/common/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace parlour {

class Label;
class RowsModel;

/// Shows what importing a class list would do, and lets the user say what its columns mean.
class ClassListDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes.
    ClassListDialog(ClassList list, std::vector<Player> roster, QWidget* parent);

    /// The list, with its columns as the user has left them.
    [[nodiscard]] const ClassList& list() const { return m_list; }

private:
    QWidget* makeColumnChoices();
    void plan();
    void showPlan(std::vector<PlannedRow> rows);

    ClassList m_list;
    std::vector<Player> m_roster;
    RowsModel* m_preview;
    Label* m_summary;
    QPushButton* m_import;
    Job m_planning;
};

} // namespace parlour
