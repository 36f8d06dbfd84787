#include "core/lessons/course.h"

namespace parlour {

// A game with choices is long, so there one is enough.
Course::Course(const Lesson& lesson, const quiz::AnswerKey& key, std::span<const quiz::Answer> answers,
               std::int64_t trials)
    : m_before(lesson.questionsBefore()),
      m_hasTried(trials >= (rulesOf(lesson.type()).hasChoices() ? 1 : lesson.trials)) {
    m_records.reserve(key.tasks.size());
    for (const quiz::Task& task : key.tasks) {
        m_records.emplace_back(task, static_cast<int>(m_records.size()), answers);
        if (trials > 0 && task.question.isPrediction() && !m_records.back().isBegun())
            m_missed.insert(m_records.size() - 1);
    }
    const auto isDone = [&](std::size_t step) {
        const std::optional<std::size_t> question = questionAt(step);
        return question ? m_records[*question].isOver(lesson.givesFeedback) : trials >= lesson.trials;
    };
    // What was skipped on the way to the last answer stays behind.
    const std::size_t last =
        answers.empty() ? 0 : std::min<std::size_t>(answers.back().question, m_records.size() - 1);
    m_resumeAt = std::max(!answers.empty() && last >= m_before ? last + 1 : last, trials > 0 ? m_before : 0);
    while (m_resumeAt + 1 < size() && isDone(m_resumeAt))
        ++m_resumeAt;
    m_resumeAt = allows(m_resumeAt) ? m_resumeAt : m_before;
}

std::optional<std::size_t> Course::questionAt(std::size_t step) const {
    if (step == m_before || step > m_records.size())
        return std::nullopt;
    return step < m_before ? step : step - 1;
}

bool Course::allows(std::size_t step) const {
    return step <= m_before ? !m_missed.contains(step) : !questionAt(step) || m_hasTried;
}

} // namespace parlour
