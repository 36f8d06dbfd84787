#pragma once

#include "gui/questions/answer_input.h"

namespace parlour {

/// A field for each blank of a question: one large one, or many laid over a diagram.
class NumberInput : public AnswerInput {
    Q_OBJECT

public:
    /// @p task must outlive it.
    explicit NumberInput(const quiz::Task& task);

    [[nodiscard]] std::vector<std::string> entered() const override;
    void enter(const std::vector<std::string>& parts) override;
    void showMarks(const quiz::Record& record, bool givesFeedback) override;
    void focusOn(std::size_t part) override;

private:
    class Field;
    class Sheet;

    void goOn(std::size_t from);

    const quiz::Task& m_task;
    std::vector<Field*> m_fields;
    std::vector<std::size_t> m_order; // in which they are filled in
};

} // namespace parlour
