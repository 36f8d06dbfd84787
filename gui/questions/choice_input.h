#pragma once

#include "gui/questions/answer_input.h"

namespace parlour {

/// A large button for each choice, of which one can be chosen.
class ChoiceInput : public AnswerInput {
    Q_OBJECT

public:
    /// @p task must outlive it.
    explicit ChoiceInput(const quiz::Task& task);

    [[nodiscard]] std::vector<std::string> entered() const override;
    void enter(const std::vector<std::string>& parts) override;
    void showMarks(const quiz::Record& record, bool givesFeedback) override;

private:
    class Option;

    const quiz::Task& m_task;
    std::vector<Option*> m_options;
};

} // namespace parlour
