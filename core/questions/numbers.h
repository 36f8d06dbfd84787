#pragma once

#include "core/odds/chance_text.h"
#include "core/questions/slips.h"

/// @file
/// Reads and marks a number that a pupil has typed.

namespace parlour::quiz {

/// What has come of one answer.
enum class Verdict {
    Right,
    Wrong,
    Again,   ///< It is not counted, and the pupil is told why.
    Unmarked ///< It is counted, but only the teacher can judge it, or nobody can yet.
};

/// A Verdict, and what goes with it.
struct Mark {
    Verdict verdict = Verdict::Again; ///< Of the answer.
    std::string plain = {};           ///< The answer as every language reads it; empty if it cannot be read.
    std::optional<Slip> slip = {};    ///< The only one that explains a wrong answer.
    Message why = {};                 ///< The reason for Verdict::Again.
};

/// One number that is asked for.
struct Blank {
    mpq_class value;                                    ///< The right one.
    std::vector<std::pair<Slip, mpq_class>> slips = {}; ///< What each mistake would give; some give several.
    std::int64_t trials = 0; ///< Unless it is 0, this is an expected number in so many trials, and no chance.
    Message name = {};       ///< Its place in a diagram.
    Message written = {};    ///< Its number as the diagram has it, which may not be reduced.
    Message working = {};    ///< How its place in a diagram is filled in.

    /// Its #value as a chance, even if that is an expected number.
    [[nodiscard]] mpq_class chance() const;
    /// Whether that is 0 or 1.
    [[nodiscard]] bool isBeyondDoubt() const { return chance().get_den() == 1; }
    /// The same chance, as how often to expect it in so @p many trials. With 0 it stays a chance.
    [[nodiscard]] Blank outOf(std::int64_t many) const;
    /// A @p number of this kind, a chance being in that @p style.
    [[nodiscard]] Message write(const mpq_class& number, ChanceStyle style) const;
    /// Marks what a pupil has @p typed in that @p language.
    [[nodiscard]] Mark mark(std::string_view typed, const Language& language = {}) const;
};

/// The value of a Mark::plain that is a number.
mpq_class valueOfPlain(std::string_view plain);

} // namespace parlour::quiz
