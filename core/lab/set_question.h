#pragma once

#include "core/lab/condition.h"

namespace parlour::lab {

/// A question for pupils, as a value. It holds no answer that can be worked out from the experiment.
struct SetQuestion {
    static constexpr int optionLimit = 8;                 ///< To choose among.
    static constexpr std::size_t textLimit = 1000;        ///< Characters of its text, and of its #note.
    static constexpr std::int64_t trialLimit = 1'000'000; ///< Of #trials.

    /// What the pupil gives.
    enum class Kind {
        Chance,    ///< The chance of #of, given #other if that is there.
        Expect,    ///< How many times to expect #of in so many #trials.
        Likelier,  ///< Whether #of is likelier than #other.
        Tree,      ///< The blanks of a tree. If that is large, #of says which outcomes to tell apart.
        Table,     ///< The blanks of a two-way table of #of against #other.
        Venn,      ///< The blanks of their Venn diagram.
        Likeliest, ///< A result.
        Inside,    ///< The contents of a mystery.
        Move,      ///< A choice in a #position.
        Choose,    ///< One of the #options.
        Explain    ///< Words, for the teacher to mark.
    };

    /// A match up to a choice.
    struct Moment {
        std::string game;               ///< GameType::id.
        std::string setup;              ///< Match::setup.
        std::vector<std::string> moves; ///< Of each seat, as history files have them.

        /// Compares every field.
        bool operator==(const Moment&) const = default;
    };

    Kind kind = Kind::Explain;              ///< It says which of the other fields count.
    std::optional<Condition> of = {};       ///< The event that is asked about.
    std::optional<Condition> other = {};    ///< The second event.
    std::int64_t trials = 0;                ///< A diagram has frequencies out of so many, unless it is 0.
    std::string text = {};                  ///< If it is empty, Parlour words the question.
    std::vector<std::string> options = {};  ///< In the order in which they are offered.
    std::optional<std::int64_t> right = {}; ///< The place of the right option from 0, if there is one.
    std::string note = {};      ///< The teacher's own answer or reason, which stands as the working.
    Moment position = {};       ///< Of a move.
    bool isAfterTrials = false; ///< So is every question that follows it.
    bool suitsAnyWeights =
        false; ///< Whether its text, #right and #note hold while the weights keep their order.

    /// Whether it is a tree, a table or a Venn diagram.
    [[nodiscard]] bool isDiagram() const { return kind >= Kind::Tree && kind <= Kind::Venn; }
    /// Whether it stands for the lesson's prediction.
    [[nodiscard]] bool isPrediction() const { return kind == Kind::Likeliest && !isAfterTrials; }
    /// Whether it cannot do without #of.
    [[nodiscard]] bool needsEvent() const { return kind <= Kind::Venn && kind != Kind::Tree; }
    /// Whether it cannot do without #other.
    [[nodiscard]] bool needsTwoEvents() const { return needsEvent() && kind >= Kind::Likelier; }
    /// Those of #of and #other that are there.
    [[nodiscard]] std::vector<Condition> events() const;
    /// Whether it is the same as another, on whichever side of the trials that stands.
    [[nodiscard]] bool isSameAs(SetQuestion another) const {
        another.isAfterTrials = isAfterTrials;
        return another == *this;
    }
    /// Throws an Error that names what it lacks, what @p design lacks for it, or what is past a limit.
    void check(const Design& design) const;

    /// Compares every field.
    bool operator==(const SetQuestion&) const = default;
};

/// Checks how many @p questions there are, and each of them. A cause starts with the question's number.
void checkQuestions(const std::vector<SetQuestion>& questions, const Design& design);

/// "chance" and so on, as files have it.
std::string_view idOf(SetQuestion::Kind kind);

} // namespace parlour::lab
