#pragma once

#include "core/odds/tally.h"
#include "core/players/player.h"
#include "core/questions/answer.h"

#include <map>
#include <optional>

namespace parlour {

/// One of a pupil's hand-ins, as the teacher sees it.
struct KeptHandIn {
    /// The numbers are stored, so they never change. One that does not continue the hand-in that Counts is
    /// InQuestion, until the teacher has chosen and it is SetAside.
    enum class Standing { Counts = 0, InQuestion = 1, SetAside = 2 };

    std::int64_t id = 0;                   ///< Its number in the store.
    Standing standing = Standing::Counts;  ///< At most one of a pupil's Counts.
    std::int64_t handedInAt = 0;           ///< HandIn::handedInAt.
    std::int64_t trials = 0;               ///< How many it has.
    std::optional<std::int64_t> vote = {}; ///< HandIn::vote.
    Tally tally = {};                      ///< What its trials gave.
    bool hasFile = true;       ///< False for one that version 1.1 has counted, until its file is read again.
    std::int64_t answered = 0; ///< How many questions.
};

/// One pupil's answers in one lesson, from the hand-in that counts.
struct PupilAnswers {
    std::vector<quiz::Answer> answers = {}; ///< In the order given.
    std::map<int, bool> ticks = {};         ///< The teacher's marks for written answers, by Answer::question.
};

/// How many hands went up for each Mark::plain, by Answer::question.
using HandCounts = std::map<int, std::map<std::string, std::int64_t>>;

/// What the teacher has of one pupil in one lesson.
struct PupilWork {
    /// The numbers are stored, so they never change.
    enum class Source { Waiting = 0, File = 1, Typed = 2 };

    Player pupil;                          ///< Without a name if they have been deleted.
    Source source = Source::Waiting;       ///< Where the figures below have come from.
    std::int64_t handedInAt = 0;           ///< HandIn::handedInAt.
    std::int64_t trials = 0;               ///< How many they made.
    std::optional<std::int64_t> vote = {}; ///< The result that they predicted.
    Tally tally = {};                      ///< What they saw.
    std::vector<KeptHandIn> handIns = {};  ///< In the order in which they came.
    PupilAnswers script = {};              ///< What they answered.

    /// With what the teacher has typed. While the tally is a file's, later files still count.
    [[nodiscard]] PupilWork retyped(const Tally& typed, std::optional<std::int64_t> prediction) const;
    /// Whether typed tallies stand in place of any file.
    [[nodiscard]] bool hasTypedTallies() const { return source == Source::Typed && trials > 0; }
    /// The hand-in that counts unless there are typed tallies; null if there is none.
    [[nodiscard]] const KeptHandIn* chosenHandIn() const;
    /// Whether the teacher has yet to choose among the hand-ins.
    [[nodiscard]] bool isInQuestion() const;
};

} // namespace parlour
