#pragma once

#include "core/lab/trial.h"
#include "core/odds/distribution.h"

namespace parlour::lab {

/// One of the ways for a trial to go that events tell apart: a sequence of draws or, where there are too many
/// of those, a result.
struct Case {
    Draws draws;             ///< Empty if it is only a result.
    std::int64_t result = 0; ///< What is recorded.
    mpz_class ways;          ///< Its exact chance, out of the ways of all cases.
    std::int64_t seen = 0;   ///< How often it has come up.
};

/// Every case that can happen, from the exact @p odds and the @p seen tally of sequences or else of results.
std::vector<Case> casesOf(const Recorder& recorder, const Distribution& odds, const Tally& seen,
                          bool areSequences);

/// Something that a trial does or does not do.
struct Event {
    Message name;                           ///< "draw 1 is red".
    std::function<bool(const Case&)> holds; ///< Whether it happens.
    Condition condition = {};               ///< The same as a value, unless it was made in another way.
};

/// The event that a checked @p condition stands for.
Event eventOf(const std::shared_ptr<const Recorder>& recorder, const Condition& condition);
/// The condition that holds for just those cases which have been @p ticked.
Condition conditionOf(const Recorder& recorder, const std::vector<Case>& ticked);
/// Throws an Error if what a @p question takes as given cannot happen, as far as that can be told at once.
/// A mystery passes, since a refusal would tell of its weights.
void checkGiven(const SetQuestion& question, const Design& design);

/// "draw 1 is red", for that @p draw, from 0, and the entry of that @p number.
Message nameOfDraw(const Recorder& recorder, std::size_t draw, int number);
/// The events of the design and its questions, and then others that are worth asking about. Those about
/// single draws need @p cases that are sequences.
std::vector<Event> eventsOf(const Recorder& recorder, const std::vector<Case>& cases);

/// How two events are joined in a question.
enum class Joint { Alone, And, Or, Given };

/// What is asked of two events, A and B.
struct Question {
    Joint joint = Joint::Alone; ///< Alone, it is about A.
    bool inFirst = true;        ///< False for "not A".
    bool inSecond = true;       ///< False for "not B".
};

/// Some cases together.
struct Share {
    mpz_class ways;        ///< Their exact ways.
    std::int64_t seen = 0; ///< How often they have come up.
};

/// Two events, A and B, and how the cases fall between them.
class EventPair {
public:
    /// It keeps a copy of the events, but only counts of the @p cases.
    EventPair(const std::vector<Case>& cases, Event first, Event second, Question question);

    /// The cases in which A and B are as given; nothing for either way.
    [[nodiscard]] Share share(std::optional<bool> inFirst, std::optional<bool> inSecond) const;
    /// Whether such cases are among those whose chance is asked for.
    [[nodiscard]] bool isAsked(bool inFirst, bool inSecond) const;
    /// The same, for one case.
    [[nodiscard]] bool isAsked(const Case& one) const { return isAsked(first.holds(one), second.holds(one)); }

    /// "The chance that draw 2 is red, given that not (draw 1 is red)".
    [[nodiscard]] Message name() const;
    /// "6/20 + 6/20 = 12/20 = 3/5 = 60%".
    [[nodiscard]] Message working() const { return working({}); }
    /// The same, as that @p writer writes chances: "0.12 + 0.07 = 0.19".
    [[nodiscard]] Message working(const ChanceWriter& writer) const;
    /// "P(A | B′)".
    [[nodiscard]] std::string symbols() const;
    /// "Seen: 18 of 30 (60%)."; empty before the first trial that counts.
    [[nodiscard]] Message seen() const;
    /// Whether A and B are independent, and why.
    [[nodiscard]] Message independence() const { return independence(ChanceStyle::Fraction); }
    /// The same, with chances in that @p style.
    [[nodiscard]] Message independence(ChanceStyle style) const;
    /// What is asked of them.
    [[nodiscard]] const Question& question() const { return m_question; }

    Event first;  ///< A.
    Event second; ///< B.

private:
    [[nodiscard]] Share asked() const;
    [[nodiscard]] Share whole() const;

    Question m_question;
    std::array<std::array<Share, 2>, 2> m_shares;
    std::vector<mpz_class> m_terms; // the ways of each case that is asked for
};

} // namespace parlour::lab
