#pragma once

#include "core/lessons/unit.h"
#include "core/storage/lesson_store.h"
#include "gui/controls/form_dialog.h"

class QCheckBox;
class QComboBox;
class QListWidget;

namespace parlour {

class Label;
class Roster;
class TextView;

/// Offers the ready lessons, and opens on the first that the class has not had.
class UnitDialog : public FormDialog {
    Q_OBJECT

public:
    /// Opens at once. The roster must have a class; the lessons that have been @p set are ticked off.
    UnitDialog(const Roster& roster, std::vector<LessonHeading> set, Random& random, QWidget* parent);

signals:
    /// As LessonForm::designed().
    void designed(const parlour::Lesson& lesson, bool isHandedOut);
    /// The teacher wants to alter that @p lesson first. The dialog has closed.
    void changeRequested(const parlour::Lesson& lesson);

private:
    void showClass();
    void showChosen();
    [[nodiscard]] const ReadyLesson& chosen() const;

    std::vector<ReadyLesson> m_unit;
    std::vector<LessonHeading> m_set;
    bool m_hasChosen = false;
    QListWidget* m_list;
    QComboBox* m_class;
    QCheckBox* m_handOut;
    Label* m_aim;
    Label* m_place;
    TextView* m_outline;
};

} // namespace parlour
