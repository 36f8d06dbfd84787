#pragma once

#include "core/statistics/lesson_results.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace parlour {

class Chart;
class Label;
class MarkTable;
class TextView;

/// The board's view of a lesson's questions: pupils by questions, and what the class made of the chosen one.
/// Before the reveal it tells of no answer whether it is right.
class AnswersPage : public QWidget {
    Q_OBJECT

public:
    explicit AnswersPage(Database& database);

    /// Shows those @p results, which may be null.
    void showResults(std::shared_ptr<const LessonResults> results);

signals:
    /// Hands have been counted.
    void changed();

private:
    void showQuestion();
    void showScene(const quiz::Task& task, const AnswerSheet::Summary& summary);
    [[nodiscard]] QString detailsOf(const quiz::Task& task, bool hasAnswers) const;
    [[nodiscard]] QString writtenAnswers(std::size_t question) const;
    [[nodiscard]] QString currentAnswer() const;

    std::shared_ptr<const LessonResults> m_results;
    MarkTable* m_table;
    Label* m_own;
    Label* m_question;
    Label* m_details;
    Chart* m_groups;
    Chart* m_lower;
    TextView* m_written;
    QWidget* m_card = nullptr; // made when it is first needed
    Label* m_working;
    QPushButton* m_hands;
    QBoxLayout* m_side;
    QWidget* m_content;
    Label* m_advice;
};

} // namespace parlour
