#pragma once

#include "core/questions/record.h"
#include "core/storage/lesson_store.h"

namespace parlour {

/// A class's answers to one lesson, marked and gathered for the board.
struct AnswerSheet {
    /// Those who gave one answer, or made one slip.
    struct Group {
        /// What the board may say of them.
        enum class Standing { Untold, Right, Wrong, Rest };

        Message answer;                       ///< What they gave.
        Message remark;                       ///< "right", or their slip. Before the reveal it is empty.
        std::int64_t count = 0;               ///< Pupils and hands.
        Standing standing = Standing::Untold; ///< Before the reveal it is never Right or Wrong.
    };

    /// What the class made of one question.
    struct Summary {
        std::vector<Group> groups; ///< The largest first; but the right one before them once it may be told.
        int right = 0;             ///< Pupils, without hands.
        Message estimated = {};    ///< The event of the #estimates.
        std::vector<double> estimates; ///< How often it happened in each pupil's own trials, as a share.
        std::optional<mpq_class> exact = {}; ///< Its chance, once that may be told.
    };

    AnswerSheet() = default;
    /// Marks the work of a @p kept lesson by its @p key.
    AnswerSheet(const KeptLesson& kept, const quiz::AnswerKey& key, const Progress& progress = {});

    std::vector<std::vector<quiz::Record>> records; ///< For each of KeptLesson::work, and then each question.
    std::vector<Summary> questions;                 ///< One for each.
    std::vector<std::size_t> order;                 ///< Places in KeptLesson::work, as they are listed.
};

/// A pupil's @p script, marked question by question.
std::vector<quiz::Record> markScript(const PupilAnswers& script, const quiz::AnswerKey& key);

/// What a pupil first gave, as it is shown. The parts of a diagram are parted by semicolons.
Message firstAnswerOf(const quiz::Task& task, const quiz::Record& record);

/// The places of some @p pupils in an order that has nothing to do with their @p names, which become "Pupil
/// 1" and so on in that order.
std::vector<std::size_t> namelessOrder(const std::vector<Player>& pupils, std::vector<Message>& names);

} // namespace parlour
