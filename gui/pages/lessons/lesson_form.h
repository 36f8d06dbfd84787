#pragma once

#include "core/lessons/lesson.h"
#include "gui/controls/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace parlour {

class Dealer;
class Roster;

/// Asks what a class is to do.
class LessonForm : public FormDialog {
    Q_OBJECT

public:
    /// Opens at once. It starts from an @p earlier lesson, unless that is null. The roster must have a class.
    LessonForm(const Roster& roster, Dealer& dealer, const Lesson* earlier, QWidget* parent);

signals:
    /// The @p lesson has been checked, and has no pupils yet. The form has closed.
    void designed(const parlour::Lesson& lesson, bool isHandedOut);

private:
    struct Activity {
        std::string game;
        std::string definition;
        QLineEdit* field = nullptr; // in which the teacher types another
    };

    void listActivities(const Lesson* earlier);
    void listDesigns(const GameType& type, std::vector<lab::Design> designs,
                     const std::optional<lab::Design>& again);
    void list(const QString& title, const Activity& activity, bool isChosen);
    [[nodiscard]] Lesson lesson() const;
    void suggest();

    Dealer& m_dealer;
    std::vector<Activity> m_activities;
    QComboBox* m_class;
    QComboBox* m_activity;
    QLineEdit* m_question = nullptr;
    QLineEdit* m_trials = nullptr;
    QCheckBox* m_predict;
    QCheckBox* m_handOut;
    Lesson m_finished;
};

} // namespace parlour
