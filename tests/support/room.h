#pragma once

#include "core/statistics/lesson_results.h"
#include "tests/support/store.h"

namespace parlour::test {

/// What a @p pupil hands in after making every trial on a computer of their own.
HandIn workOn(const Lesson& lesson, std::size_t pupil, std::uint64_t seed = 1,
              std::optional<std::int64_t> vote = {});

/// One go at each question of that @p key, most of them wrong.
std::vector<quiz::Answer> anyAnswers(const quiz::AnswerKey& key, std::uint64_t seed);

/// Saves a hand-in at that @p path, making its folders.
QString save(const HandIn& handIn, const QString& path);

/// A teacher's store with a lesson of five trials for Ann and Bob, and its folder.
struct Room : Store {
    explicit Room(const std::string& game = "dice", const std::string& definition = "2d6");

    /// workOn() this lesson.
    [[nodiscard]] HandIn workOf(std::size_t pupil, std::uint64_t seed = 1,
                                std::optional<std::int64_t> vote = {}) const {
        return workOn(lesson, pupil, seed, vote);
    }
    [[nodiscard]] LessonResults results() const { return {lessons.find(lesson.id).value(), nullptr}; }
    /// What the board has of the first pupil.
    [[nodiscard]] PupilWork ann() const { return lessons.find(lesson.id).value().work.at(0); }

    LessonStore lessons{database};
    QTemporaryDir shared;
    Lesson lesson;
};

/// Takes a @p store back to how version 1.1 would have left it, and upgrades it again.
void passThroughSchema5(Database& store);

} // namespace parlour::test
