#pragma once

#include "core/text/message.h"

namespace parlour::quiz {

/// A common mistake, and so a wrong answer that can be foreseen.
enum class Slip {
    Complement,    ///< 1 less the answer.
    PutBack,       ///< The answer if every bag's counters went back.
    OneOrder,      ///< The chance of one sequence, where the event has several.
    Added,         ///< The sum of the branches, where the event is one sequence.
    EquallyLikely, ///< The event's sequences out of all sequences.
    Overlap,       ///< The sum of the parts of an "or".
    Reversed,      ///< The chance of what is given, given the event.
    Joint,         ///< The chance of both the event and what is given.
    Unconditional  ///< The chance of the event, as if nothing were given.
};

/// All that is said of one slip.
struct SlipWords {
    std::string_view id; ///< "put-back", for scripts.
    Message label;       ///< "put the counter back", for the teacher.
    Message guess;       ///< "That would be right if…", for the pupil.
    Message nudge;       ///< A question that leads on, and does not give the answer away.
};

/// Those of that @p slip.
const SlipWords& wordsOf(Slip slip);

} // namespace parlour::quiz
