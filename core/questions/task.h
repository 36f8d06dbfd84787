#pragma once

#include "core/lab/tree.h"
#include "core/questions/numbers.h"
#include "core/questions/scenario.h"

namespace parlour::quiz {

using Question = lab::SetQuestion; ///< It is declared beside the experiment, whose file can hold it.
using Kind = Question::Kind;       ///< What the pupil gives.

/// One of the answers on offer.
struct Choice {
    std::string id;       ///< As hand-ins have it, in every language.
    Message name;         ///< As it is shown.
    bool isRight = false; ///< Several can be.
    bool isListed = true; ///< False for the many poor moves that paper and a show of hands leave out.
};

/// Something to count in trials, to set beside an answer.
struct Probe {
    Message name;    ///< What is counted.
    Test happens;    ///< In which cases.
    Test among = {}; ///< Unless it is null, only the cases that pass it count at all.

    /// In how many of the trials that have been @p seen it happened, and out of how many.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> count(const std::vector<lab::Case>& seen) const;
};

/// A question that has been worked out: all that it takes to ask it, mark it and explain it.
struct Task {
    static constexpr std::size_t answerLimit = 100; ///< Characters.
    static constexpr std::size_t wordsLimit = 2000; ///< Characters of an explanation.

    Question question;                        ///< What was set.
    std::shared_ptr<const Scenario> scenario; ///< What it is about.
    Message wording;                          ///< Its own text, or Parlour's.
    Message situation = {};                   ///< The position of a move, in words.
    std::vector<Blank> blanks = {};     ///< The numbers that it asks for, in the order of a diagram's pieces.
    std::vector<Choice> choices = {};   ///< Or what it offers.
    std::optional<lab::Tree> tree = {}; ///< The one to be filled in.
    std::optional<lab::EventPair> regions = {}; ///< Those of a table or a Venn diagram.
    std::vector<Probe> probes = {};             ///< The first is its own event, if it has one.
    bool hasAnswer = false; ///< False for an opinion, for an explanation and while a mystery is veiled.
    Message answer = {};    ///< In short.
    std::vector<Message> working = {}; ///< How to find it, line by line.

    /// Whether it is about a mystery that is still veiled, so that nothing may be said of an answer.
    [[nodiscard]] bool isVeiled() const { return scenario->design().isVeiled(); }
    /// How many parts an answer has.
    [[nodiscard]] std::size_t parts() const { return std::max<std::size_t>(blanks.size(), 1); }
    /// Marks what a pupil has @p typed for that @p part. A choice is given by its ID, and the contents of a
    /// mystery as counts between spaces. Throws an Error if it is past the limit.
    [[nodiscard]] Mark mark(std::size_t part, std::string_view typed, const Language& language = {}) const;
    /// A Mark::plain as it is shown.
    [[nodiscard]] Message nameOf(const std::string& plain) const;
    /// The answers that a class is likely to give, as plain texts, in an order that tells nothing.
    [[nodiscard]] std::vector<std::string> likelyAnswers() const;
};

/// The text of a @p question about that @p design: its own, or else Parlour's.
Message wordingOf(const Question& question, const lab::Design& design);

/// Works out a checked @p question, which may take a while. Throws an Error if it cannot be answered.
Task solve(const Question& question, const std::shared_ptr<const Scenario>& scenario,
           const Progress& progress = {});

/// Some questions about one experiment, worked out.
struct AnswerKey {
    std::shared_ptr<const Scenario> scenario = {}; ///< It may be null if there are no questions.
    std::vector<Task> tasks = {};                  ///< In the order of the questions.
};

/// Has solve() work out all the @p questions. A cause starts with the question's number.
AnswerKey solveAll(const std::vector<Question>& questions, const std::shared_ptr<const Scenario>& scenario,
                   const Progress& progress = {});

/// What each count in an answer about the inside of a mystery stands for.
std::vector<Message> contentsToGuess(const lab::Design& design);

} // namespace parlour::quiz
