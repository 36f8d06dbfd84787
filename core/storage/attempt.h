#pragma once

#include "core/lessons/lesson.h"
#include "core/storage/match_store.h"
#include "core/text/progress.h"

namespace parlour {

/// One pupil's work on one lesson, on the computer where they do it. Their trials are in its history.
class Attempt {
public:
    /// @p pupil is one of those of the @p lesson. @p database must outlive this.
    Attempt(Database& database, Lesson lesson, Player pupil);

    /// What a MatchStore needs to save matches as its trials.
    [[nodiscard]] std::string key() const { return m_lesson.id + ' ' + m_pupil.getId(); }
    /// A trial before its first move. The pupil is added to the roster if they are not in it.
    [[nodiscard]] Match newMatch();

    /// The result that they have predicted.
    [[nodiscard]] std::optional<std::int64_t> vote() const;
    /// Replaces it. Throws an Error once a trial has been made.
    void setVote(std::int64_t result);

    /// Their counted answers, in the order given.
    [[nodiscard]] std::vector<quiz::Answer> answers() const;
    /// Adds one. The pupil is added to the roster if they are not in it.
    void add(const quiz::Answer& answer);

    /// How many trials they have finished.
    [[nodiscard]] std::int64_t count() const;
    /// Those trials, in the order played.
    [[nodiscard]] std::vector<Match> matches() const;
    /// Plays every trial that is left, all or none. The lesson must have Lesson::autoplay().
    void playRest(Random random, const Progress& progress = {});
    /// What they have done so far.
    [[nodiscard]] HandIn handIn() const;

private:
    [[nodiscard]] Player admitted();

    Database& m_database;
    Lesson m_lesson;
    Player m_pupil;
};

} // namespace parlour
