#pragma once

#include "core/questions/record.h"

#include <QWidget>

namespace parlour {

/// The controls with which a pupil answers one question.
class AnswerInput : public QWidget {
    Q_OBJECT

public:
    /// What suits that @p task, which must outlive it; null for a move, which is made on a table.
    static AnswerInput* make(const quiz::Task& task);

    /// What has been entered for each part, as Task::mark() takes it.
    [[nodiscard]] virtual std::vector<std::string> entered() const = 0;
    /// Puts such @p parts back.
    virtual void enter(const std::vector<std::string>& parts) = 0;
    /// Shows the marks of a @p record if the lesson @p givesFeedback, and locks what can take no other go.
    virtual void showMarks(const quiz::Record& record, bool givesFeedback) = 0;
    /// Puts the focus on that @p part.
    virtual void focusOn(std::size_t /*part*/) { setFocus(); }

signals:
    /// The pupil has pressed Enter.
    void submitted();
};

} // namespace parlour
