#pragma once

#include "core/lessons/lesson.h"
#include "core/questions/record.h"

#include <QWidget>

class QPushButton;

namespace parlour {

class AnswerInput;
class FeedbackPlaque;
class PosedTable;
class TrialCheck;

/// Puts one question of a lesson to a pupil, beside its experiment, and says what may be said of each answer.
class QuestionPage : public QWidget {
    Q_OBJECT

public:
    /// A pupil at a question.
    struct Sitting {
        std::shared_ptr<const quiz::Task> task; ///< The question.
        int place = 0;                          ///< Its place in the lesson.
        Name pupil;                             ///< Who sits at the table of a move.
        std::vector<quiz::Answer> answers;      ///< What they have given in the lesson so far.
        std::vector<std::string> draft; ///< What they had entered when they last left it, if anything.
        /// Stores an answer, or throws an Error. Nothing is said of one until it has been stored.
        std::function<void(const quiz::Answer&)> save;
        /// Makes a view of their own trials, for a question that offers no simulation. It may be null.
        std::function<QWidget*()> makeOwnCounts = {};
        /// Whether it stands alone. It then has no Skip and no Next, and the working can be asked for at
        /// once.
        bool isPuzzle = false;
    };

    /// The @p seed is for its simulations.
    QuestionPage(const Lesson& lesson, Sitting sitting, std::uint64_t seed);
    ~QuestionPage() override;

    /// For Sitting::draft.
    [[nodiscard]] std::vector<std::string> draft() const;

signals:
    /// The pupil wants to go on, with or without an answer.
    void finished();
    /// An answer has left nothing more to do.
    void settled();

private:
    [[nodiscard]] quiz::Record record() const {
        return {*m_sitting.task, m_sitting.place, m_sitting.answers};
    }
    [[nodiscard]] QWidget* makeScene(const Lesson& lesson, std::uint64_t seed);
    void restore();
    void check(const std::vector<std::string>& entered);
    bool store(std::vector<std::string> parts);
    void showRecord();
    void sayHowItWent(const quiz::Record& record);
    void sayWhatWentWrong(const quiz::Record& record);

    Sitting m_sitting;
    bool m_allowsFeedback; // by the teacher
    bool m_givesFeedback;  // and there is an answer to go by
    AnswerInput* m_input;  // null for a move
    std::unique_ptr<PosedTable> m_posed;
    TrialCheck* m_trials = nullptr;
    FeedbackPlaque* m_feedback;
    QPushButton* m_showHow;
    QPushButton* m_skip;
    QPushButton* m_check;
    QPushButton* m_next;
};

} // namespace parlour
