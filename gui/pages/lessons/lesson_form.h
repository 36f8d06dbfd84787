#pragma once

#include "core/lessons/lesson.h"
#include "gui/controls/form_dialog.h"

class QCheckBox;
class QComboBox;

namespace parlour {

class Dealer;
class QuestionList;
class Roster;

/// Asks what a class is to do.
class LessonForm : public FormDialog {
    Q_OBJECT

public:
    /// Opens at once. It starts from an @p earlier lesson, unless that is null. The roster must have a class.
    LessonForm(const Roster& roster, Dealer& dealer, const Lesson* earlier, QWidget* parent);

    /// Waits until the questions have been worked out.
    void accept() override;

signals:
    /// The @p lesson has been checked, and has no pupils yet. The form has closed.
    void designed(const parlour::Lesson& lesson, bool isHandedOut);

private:
    struct Activity {
        std::string game;
        std::string definition;
        QLineEdit* field = nullptr;                   // in which the teacher types another
        std::vector<lab::SetQuestion> questions = {}; // as they were when another activity was chosen
    };

    void listActivities(const Lesson* earlier);
    void listDesigns(const GameType& type, std::vector<lab::Design> designs, const Lesson* again);
    void list(const QString& title, const Activity& activity, bool isChosen);
    [[nodiscard]] Lesson lesson() const;
    void changeActivity();
    void suggest();
    void showOptions();

    Dealer& m_dealer;
    std::vector<Activity> m_activities;
    QComboBox* m_class;
    QComboBox* m_activity;
    QLineEdit* m_question = nullptr;
    QLineEdit* m_trials = nullptr;
    QCheckBox* m_predict;
    QCheckBox* m_feedback;
    QCheckBox* m_handOut;
    QuestionList* m_questions;
    int m_shownActivity = -1; // whose questions are in the list
    bool m_isAcceptAwaited = false;
    Lesson m_finished;
};

} // namespace parlour
