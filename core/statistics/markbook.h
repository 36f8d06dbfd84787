#pragma once

#include "core/formats/table_writer.h"
#include "core/statistics/answer_sheet.h"

namespace parlour {

/// Some pupils' marks in every lesson with questions that any of them has been set.
struct Markbook {
    /// One pupil in one lesson, or in all.
    struct Score {
        bool isSet = false; ///< Whether they were in the lesson.
        int right = 0;      ///< Questions, at the first go.
        int outOf = 0;      ///< Those that have a mark to give; 0 until the pupil has answered any.
        int toTick = 0;     ///< Written answers that wait for the teacher.

        /// Adds an @p other to it.
        void add(const Score& other);
    };

    /// Something that has gone wrong: a slip or, where none fits, a kind of question.
    struct Trouble {
        Message what;  ///< "counted one way only".
        int times = 0; ///< In how many answers.
    };

    /// One pupil.
    struct Row {
        Player pupil;                       ///< Who.
        std::vector<Score> scores = {};     ///< One for each lesson.
        Score total = {};                   ///< Of those.
        std::vector<Trouble> troubles = {}; ///< The commonest first.
    };

    /// An answer in a pupil's own words.
    struct Written {
        std::size_t lesson = 0;   ///< Its place among the lessons.
        std::size_t row = 0;      ///< That of the pupil.
        int question = 0;         ///< Answer::question.
        Message wording;          ///< Of the question.
        std::string model;        ///< The teacher's own answer, once the lesson has been revealed.
        std::string words;        ///< The pupil's.
        std::optional<bool> tick; ///< The teacher's mark.
    };

    /// Reads and marks the answers of those @p pupils, which takes a while.
    Markbook(Database& database, const std::vector<Player>& pupils, const Progress& progress = {});

    /// That of the class in which most pupils of that lesson are now.
    static Markbook ofLesson(Database& database, const std::string& lessonId, const Progress& progress = {});

    /// As LessonResults::hideNames().
    void hideNames();
    /// A row for each pupil, with how many questions were right and out of how many, in all and in each
    /// lesson, and their commonest troubles in that @p language.
    void exportTable(TableWriter& table, const Language& language = {}) const;

    std::string className;              ///< Set by ofLesson().
    std::vector<LessonHeading> lessons; ///< The earliest first.
    std::vector<Row> rows;              ///< In alphabetical order.
    std::vector<Message> names;         ///< For each of those.
    std::vector<std::size_t> order;     ///< Places among them, as they are listed.
    std::vector<Trouble> troubles;      ///< Everybody's, the commonest first.
    std::vector<Written> written;       ///< Lesson by lesson, and question by question.

private:
    void add(const KeptLesson& kept, const std::map<std::string, PupilAnswers>& scripts,
             const Progress& progress);
};

} // namespace parlour
