#pragma once

#include "core/lessons/lesson.h"
#include "core/questions/record.h"

#include <set>

namespace parlour {

/// One pupil's way through a lesson, as steps: the questions before the trials, the trials, and then any
/// questions after them with a last step for handing in.
class Course {
public:
    /// For a pupil who has given those @p answers to the questions of that @p key, and made so many @p
    /// trials.
    Course(const Lesson& lesson, const quiz::AnswerKey& key, std::span<const quiz::Answer> answers,
           std::int64_t trials);

    /// How many steps there are.
    [[nodiscard]] std::size_t size() const {
        return m_records.size() + (m_records.size() > m_before ? 2 : 1);
    }
    /// The step of the trials.
    [[nodiscard]] std::size_t trialsStep() const { return m_before; }
    /// The place of the question at that @p step; nothing for the other two.
    [[nodiscard]] std::optional<std::size_t> questionAt(std::size_t step) const;
    /// That of each question.
    [[nodiscard]] const std::vector<quiz::Record>& records() const { return m_records; }
    /// Whether the pupil may go to that @p step. The later questions wait for the trials, and a prediction
    /// cannot be begun after them.
    [[nodiscard]] bool allows(std::size_t step) const;
    /// Where a pupil who comes back goes on.
    [[nodiscard]] std::size_t resumeAt() const { return m_resumeAt; }

private:
    std::vector<quiz::Record> m_records;
    std::size_t m_before;
    bool m_hasTried;
    std::set<std::size_t> m_missed; // the steps of predictions
    std::size_t m_resumeAt = 0;
};

} // namespace parlour
