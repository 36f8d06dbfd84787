#pragma once

#include "core/questions/task.h"

namespace parlour::quiz {

/// A lesson's questions while they are being arranged: a row for each, and one for the trials among them.
class RunningOrder {
public:
    /// Those of the @p questions that come after the trials must be the last.
    explicit RunningOrder(const std::vector<Question>& questions = {});

    /// How many rows there are.
    [[nodiscard]] int size() const { return static_cast<int>(m_rows.size()); }
    /// Nothing for the row of the trials.
    [[nodiscard]] const std::optional<Question>& at(int row) const { return m_rows.at(row); }
    /// In order, each knowing whether it comes after the trials.
    [[nodiscard]] std::vector<Question> questions() const;

    /// Puts a @p question in a new @p row. Throws an Error if the lesson is full.
    void insert(int row, const Question& question);
    /// Adds a @p question as the last on its own side of the trials, unless it is there already or the lesson
    /// is full.
    void offer(const Question& question);
    /// Puts a @p question in place of another.
    void replace(int row, const Question& question) { m_rows.at(row) = question; }
    /// Takes a question out.
    void remove(int row) { m_rows.erase(m_rows.begin() + row); }
    /// Exchanges two rows.
    void swap(int one, int other) { std::swap(m_rows.at(one), m_rows.at(other)); }

private:
    std::vector<std::optional<Question>> m_rows;
};

} // namespace parlour::quiz
