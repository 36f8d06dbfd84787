#pragma once

#include "core/questions/answer.h"
#include "core/questions/task.h"

#include <span>

namespace parlour::quiz {

/// How a pupil has done in one question.
enum class Grade {
    None,    ///< They have not answered.
    Right,   ///< In every part, at the first go.
    Partly,  ///< In some parts of a diagram.
    Wrong,   ///< In every part that they gave.
    ToTick,  ///< Their words wait for the teacher.
    Unmarked ///< It is an opinion, or a mystery is still veiled.
};

/// One pupil's goes at one question. In each part, the first counted answer is the mark.
struct Record {
    static constexpr int missLimit = 3; ///< Wrong goes at one part, after which the working is shown.

    /// Marks those of a pupil's @p answers that are to the question at that @p place, which is that @p task.
    Record(const Task& task, int place, std::span<const Answer> answers);

    /// What the first goes come to.
    [[nodiscard]] Grade grade() const;
    /// How many parts were right at the first go.
    [[nodiscard]] int partsRight() const;
    /// The slips of the first goes, each once, the commonest first.
    [[nodiscard]] std::vector<Slip> slips() const;
    /// Whether that @p part can take another go, in a lesson that @p givesFeedback or not.
    [[nodiscard]] bool isOpen(std::size_t part, bool givesFeedback) const;
    /// Whether no part can.
    [[nodiscard]] bool isOver(bool givesFeedback) const;
    /// Whether a counted answer has been given.
    [[nodiscard]] bool isBegun() const;

    std::vector<Mark> first;  ///< For each part. Its verdict is Again until it has been answered.
    std::vector<Mark> latest; ///< The same for the last go.
    bool sawWorking = false;  ///< Whether the pupil has asked for it, or has run out of goes.
    bool isWritten = false;   ///< Whether it is for the teacher to mark.
    std::optional<bool> tick; ///< The teacher's mark for a written answer.
};

/// One press of Check.
struct Go {
    /// Marks what has been @p typed for each part of a @p task, passing over the parts that are empty,
    /// unchanged or closed in the @p record. Throws an Error if an answer is past the limit.
    Go(const Task& task, const Record& record, bool givesFeedback, const std::vector<std::string>& typed,
       const Language& language = {});

    /// Whether there is anything to save.
    [[nodiscard]] bool counts() const;

    std::vector<std::string> parts;                        ///< For Answer::parts.
    std::vector<std::pair<std::size_t, Message>> sentBack; ///< Each part that was not counted, and why.
};

} // namespace parlour::quiz
