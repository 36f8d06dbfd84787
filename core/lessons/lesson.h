#pragma once

#include "core/games/rules.h"
#include "core/lab/design.h"
#include "core/odds/tally.h"
#include "core/players/player.h"
#include "core/questions/answer.h"

namespace parlour {

/// What a teacher sets for a class. Each trial is one match.
struct Lesson {
    static constexpr std::int64_t pupilLimit = 100;  ///< So that their names fit on one screen.
    static constexpr std::int64_t trialLimit = 1000; ///< For each pupil.

    std::string id;                  ///< A UUID.
    std::string className;           ///< As it was when the lesson was set.
    std::string question;            ///< What the class is to find out.
    std::string game;                ///< GameType::id.
    std::string definition;          ///< The game's setup or, for the Lab, the text of the design's file.
    std::int64_t trials = 1;         ///< For each pupil.
    bool asksPrediction = false;     ///< Whether each pupil first votes for a result.
    std::int64_t setAt = 0;          ///< Seconds since 1970, UTC.
    std::vector<Player> pupils = {}; ///< With the IDs that they have on the teacher's computer.
    std::vector<lab::SetQuestion> questions = {}; ///< Those before the trials, and then those after.
    bool givesFeedback = true;                    ///< Whether pupils are told at once how they did.

    /// Throws an Error that names the first thing that is missing, impossible or past a limit.
    void check() const;
    /// The same, but it need not have a class or an ID.
    void checkPlan() const;
    /// Throws an Error if a trial would be too long to store, so that pupils could not make it or hand it in.
    void checkPlayable() const;

    /// What is played.
    [[nodiscard]] const GameType& type() const { return gameType(game); }
    /// Nothing unless it is an experiment of the Lab.
    [[nodiscard]] std::optional<lab::Design> design() const;
    /// A copy in which a mystery is revealed. Otherwise one always stays veiled, for pupils who come late.
    [[nodiscard]] Lesson unveiled() const;
    /// A new lesson like it, set now for that class. A mystery is veiled again, and a ready one is filled
    /// afresh, so that each class has a secret of its own.
    [[nodiscard]] Lesson setFor(const std::string& newClass, Random& random) const;
    /// How many of its questions come before the trials.
    [[nodiscard]] std::size_t questionsBefore() const;
    /// What is counted.
    [[nodiscard]] Experiment experiment() const { return rulesOf(type()).experiments(definition).front(); }
    /// Whether one pupil's trials cannot give a @p tally as large. A game whose length depends on choices
    /// counts every roll.
    [[nodiscard]] bool isTooMany(const Tally& tally) const;
    /// A trial of that @p pupil's, before its first move. A computer fills any other seat.
    [[nodiscard]] Match newMatch(const Player& pupil) const;
    /// Plays a match to its end. It is null for a game with choices, which only the pupil can make.
    [[nodiscard]] std::function<void(Match&, Random&)> autoplay() const;

    /// Of the file that is handed out.
    [[nodiscard]] std::string fileName() const;
    /// Of the file that a @p pupil hands in. It differs for namesakes.
    [[nodiscard]] std::string fileNameFor(const Player& pupil) const;
};

/// What the pupil, who has the first seat, has seen of the @p experiment in those @p matches.
Tally tallyOf(const Experiment& experiment, const std::vector<Match>& matches);

/// One pupil's work on one lesson, as it travels.
struct HandIn {
    /// A finished match, without what the lesson says of it.
    struct Trial {
        std::string id;                 ///< Match::id.
        std::int64_t finishedAt = 0;    ///< Match::finishedAt.
        std::int64_t score = 0;         ///< The pupil's.
        std::vector<std::string> moves; ///< MoveCodec::writeSeat() of each seat.

        /// Compares every field.
        bool operator==(const Trial&) const = default;
    };

    std::string lessonId;                   ///< Lesson::id.
    std::string pupilId;                    ///< As the lesson has it.
    std::int64_t handedInAt = 0;            ///< Seconds since 1970, UTC.
    std::optional<std::int64_t> vote = {};  ///< The result that they predicted.
    std::vector<Trial> trials = {};         ///< In the order played.
    std::vector<quiz::Answer> answers = {}; ///< In the order given.

    /// Adds a finished @p match.
    void add(const Match& match);
    /// Whether it has the prediction of an @p earlier one, and starts with all its trials and answers.
    [[nodiscard]] bool continues(const HandIn& earlier) const;
    /// The trials as that @p pupil's matches, settled. Throws an Error if they, or the answers, are not
    /// those of the @p lesson.
    [[nodiscard]] std::vector<Match> matches(const Lesson& lesson, const Player& pupil) const;
};

} // namespace parlour
