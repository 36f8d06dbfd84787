#include "core/questions/running_order.h"

#include "core/text/input.h"

#include <algorithm>

namespace parlour::quiz {

RunningOrder::RunningOrder(const std::vector<Question>& questions)
    : m_rows(questions.begin(), questions.end()) {
    m_rows.emplace(m_rows.begin() +
                   (std::ranges::find_if(questions, &Question::isAfterTrials) - questions.begin()));
}

std::vector<Question> RunningOrder::questions() const {
    std::vector<Question> all;
    for (bool isAfter = false; const std::optional<Question>& row : m_rows) {
        isAfter = isAfter || !row;
        if (row)
            all.emplace_back(*row).isAfterTrials = isAfter;
    }
    return all;
}

void RunningOrder::insert(int row, const Question& question) {
    checkedRange(size(), message("Lab", "The number of questions"), 0, lab::Design::eventLimit);
    m_rows.emplace(m_rows.begin() + row, question);
}

void RunningOrder::offer(const Question& question) {
    const auto isSame = [&](const std::optional<Question>& row) { return row && row->isSameAs(question); };
    if (size() <= lab::Design::eventLimit && std::ranges::none_of(m_rows, isSame))
        m_rows.emplace(question.isAfterTrials
                           ? m_rows.end()
                           : std::ranges::find(m_rows, false, &std::optional<Question>::has_value),
                       question);
}

} // namespace parlour::quiz
