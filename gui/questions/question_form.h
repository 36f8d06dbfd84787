#pragma once

#include "core/questions/suggestions.h"
#include "gui/controls/form_dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace parlour {

/// Asks a teacher what one question is to be, in words.
class QuestionForm : public FormDialog {
    Q_OBJECT

public:
    /// Opens at once on that @p question, with the events and positions of the @p suggestions on offer.
    QuestionForm(quiz::Question question, std::shared_ptr<const quiz::Scenario> scenario,
                 const quiz::Suggestions& suggestions, QWidget* parent);

signals:
    /// The teacher has made that @p question, which has passed its check.
    void made(const parlour::quiz::Question& question);

private:
    void listKinds(const quiz::Suggestions& suggestions);
    [[nodiscard]] QWidget* makeEventRow(QComboBox* list, const QString& builderName);
    void pick(QComboBox* list, const lab::Condition& event);
    void buildEvent(QComboBox* list);
    void listOptions();
    void showKind();
    [[nodiscard]] quiz::Kind kind() const;
    [[nodiscard]] quiz::Question question() const;

    quiz::Question m_original;
    std::shared_ptr<const quiz::Scenario> m_scenario;
    std::vector<lab::Condition> m_events;
    quiz::Question::Moment m_position;
    QComboBox* m_kind;
    QComboBox* m_first;
    QComboBox* m_second;
    QWidget* m_firstRow;
    QWidget* m_secondRow;
    QPlainTextEdit* m_options;
    QComboBox* m_right;
    QLineEdit* m_trials = nullptr;
    QLineEdit* m_text = nullptr;
    QLineEdit* m_note = nullptr;
};

} // namespace parlour
