#pragma once

#include "core/formats/table_writer.h"
#include "core/odds/comparison.h"
#include "core/statistics/answer_sheet.h"

namespace parlour {

/// What should happen in a lesson. It may take seconds to work out, so it is kept and shared.
struct LessonOdds {
    static constexpr std::size_t mostListed = 100; ///< Results, for a pupil to choose among.

    /// For a checked @p lesson.
    explicit LessonOdds(const Lesson& lesson, const Progress& progress = {});

    /// Reads tallies from real dice, as parseTallies() does. Throws an Error for a result that cannot be.
    [[nodiscard]] Tally readTallies(std::string_view text) const;
    /// The reverse.
    [[nodiscard]] std::string writeTallies(const Tally& tally) const;

    std::string definition;                    ///< Lesson::definition.
    Experiment experiment;                     ///< What is counted.
    Message whyNotExact;                       ///< Set for a mystery, and past the limit.
    std::shared_ptr<const Distribution> exact; ///< Null in those cases.
    std::vector<std::int64_t> results;         ///< All that can come up; none if they are too many to list.
    quiz::AnswerKey key;                       ///< Its questions, worked out.
};

/// A lesson's work, pooled.
struct LessonResults {
    /// @p known saves working the odds out again, if they are those of this lesson as it stands.
    LessonResults(KeptLesson lesson, std::shared_ptr<const LessonOdds> known, const Progress& progress = {});

    /// One pupil's @p tally alone, beside odds that are @p known. It is quick, since it marks nothing.
    LessonResults(Lesson lesson, std::shared_ptr<const LessonOdds> known, const Tally& tally);

    /// Calls the pupils by numbers, and lists them in an order that tells nobody who is who.
    void hideNames();

    /// How many pupils are no longer waited for.
    [[nodiscard]] int handedIn() const;
    /// A row for each result if there are at most that many, or else Comparison::summary().
    [[nodiscard]] std::vector<Comparison::Row> rows(std::size_t most) const;
    /// What is likeliest, what the class saw and who predicted it, in a pupil's words.
    [[nodiscard]] Message answer() const;
    /// result,class,frequency,probability, and then a column for each pupil. The first row has their
    /// predictions, and the last rows their first answers.
    void exportTable(TableWriter& table) const;

    KeptLesson kept;                        ///< The lesson and each pupil's work.
    std::shared_ptr<const LessonOdds> odds; ///< What should happen.
    Comparison comparison;                  ///< Everybody's counts beside that.
    Tally votes;                            ///< Their predictions.
    std::vector<Message> names;             ///< For each of KeptLesson::work.
    std::vector<std::size_t> order; ///< Places in that: those in question, those waited for, the rest.
    AnswerSheet answers;            ///< Everybody's, marked.
    bool areNamesHidden = false;    ///< Whether hideNames() has been called.
};

} // namespace parlour
