#pragma once

#include "core/lessons/pupil_work.h"

#include <set>

namespace parlour {

class Database;

/// Pupils' answers as their teacher has them, with the teacher's ticks and shows of hands. Marks are worked
/// out from these, and never stored.
class MarkStore {
public:
    /// @p database must outlive the store.
    explicit MarkStore(Database& database) : m_database(database) {}

    /// The IDs of the lessons with questions that any of those pupils has been set, the earliest first.
    [[nodiscard]] std::vector<std::string> lessonsOf(const std::set<std::string>& pupilIds) const;
    /// By the ID here of each pupil of that lesson. After a merge, none of a pupil's hand-ins may count, and
    /// then it reads the first.
    [[nodiscard]] std::map<std::string, PupilAnswers> scripts(const std::string& lessonId) const;
    /// Marks the @p words that a pupil has written for a @p question.
    void tick(const std::string& lessonId, const std::string& pupilId, int question, const std::string& words,
              bool isRight);

    /// Those that have been counted in that lesson.
    [[nodiscard]] HandCounts hands(const std::string& lessonId) const;
    /// Replaces those of one @p question.
    void setHands(const std::string& lessonId, int question,
                  const std::map<std::string, std::int64_t>& counts);

    /// Erases all that those players have answered, here or in a hand-in, and its ticks.
    void erase(const std::set<std::string>& playerIds);

private:
    Database& m_database;
};

} // namespace parlour
