#pragma once

#include "core/questions/task.h"

namespace parlour {
struct GameType;
}

namespace parlour::quiz {

/// Questions that suit an experiment, all of which can be answered.
struct Suggestions {
    /// For the lesson of that game with that @p setup. The @p seed picks the positions of its moves.
    Suggestions(const std::shared_ptr<const Scenario>& scenario, const GameType& type,
                const std::string& setup, std::uint64_t seed, const Progress& progress = {});

    /// A spare question that is not among those @p taken, of that @p kind if there is one. It follows on from
    /// the one that it is @p replacing, so that asking again goes through them all.
    [[nodiscard]] std::optional<Question> another(const Question& replacing,
                                                  const std::vector<Question>& taken) const;

    std::vector<Question> lesson;       ///< A few that make a lesson, in order.
    std::vector<Question> all;          ///< Those, and others to replace them with.
    std::vector<lab::Condition> events; ///< Worth asking about, the most interesting first.
};

} // namespace parlour::quiz
