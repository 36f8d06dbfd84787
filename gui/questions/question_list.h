#pragma once

#include "core/lessons/lesson.h"
#include "core/questions/running_order.h"
#include "core/questions/suggestions.h"
#include "gui/common/job.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace parlour {

class Notice;

/// The questions of a lesson that is being set, which can be suggested, reworded, reordered and replaced. It
/// works each out in the background, and marks one that cannot be answered.
class QuestionList : public QWidget {
    Q_OBJECT

public:
    /// The @p seed picks among suggestions.
    explicit QuestionList(std::uint64_t seed);

    /// Makes it about what that @p lesson plays. Suggestions that are as they came are made afresh.
    void setSubject(const Lesson& lesson);
    /// Replaces the @p questions.
    void setQuestions(const std::vector<quiz::Question>& questions);
    /// In order.
    [[nodiscard]] std::vector<quiz::Question> questions() const { return m_order.questions(); }
    /// Whether some have yet to be worked out.
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    /// Throws an Error that names the first question which cannot be answered.
    void check() const;

signals:
    /// questions() is different.
    void changed();
    /// isBusy() is no longer true.
    void settled();

private:
    /// What is known of the lesson's subject.
    struct Subject {
        std::shared_ptr<const quiz::Scenario> scenario;
        std::shared_ptr<const quiz::Suggestions> suggestions;
    };
    /// What is known of one question.
    struct Finding {
        quiz::Question question;
        Message wording;
        Message answer;
        std::optional<Message> problem;
        bool isBeyondDoubt = false; // as when the dice have changed under it
    };

    void workOut(const std::function<void()>& withSuggestions = {});
    void suggest();
    void add();
    void edit();
    void replace();
    void move(int by);
    void remove();
    void afterChange(int row);
    void showRows();
    void showButtons();
    [[nodiscard]] const Finding* findingOf(const quiz::Question& question) const;

    std::uint64_t m_seed;
    Lesson m_lesson;
    Subject m_subject;
    quiz::RunningOrder m_order;
    bool m_isAsSuggested = false;
    std::vector<Finding> m_findings;
    QListWidget* m_list;
    Notice* m_notice;
    QPushButton* m_suggest;
    QPushButton* m_add;
    QPushButton* m_edit;
    QPushButton* m_replace;
    QPushButton* m_up;
    QPushButton* m_down;
    QPushButton* m_remove;
    Job m_job;
};

} // namespace parlour
