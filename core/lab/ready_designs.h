#pragma once

#include "core/chance/random.h"
#include "core/lab/design.h"

namespace parlour::lab {

/// The experiments that come with Parlour, in that @p language. The mysteries among them have not been filled
/// yet: their weights are all 1, until surprise().
std::vector<Design> readyDesigns(const Language& language = {});

/// The heading under which the Lab lists a @p design.
struct Topic {
    int place = 0; ///< Among the headings; that of the user's own comes last.
    Message title; ///< "Dice".
};
/// That of a ready design, or else that of the user's own.
Topic topicOf(const Design& design);

/// @p design as a new mystery, which needs no word, with weights that nobody knows.
Design surprise(Design design, Random& random);

/// Whether a @p guess at a @p mystery, which has the same outcomes, gives every draw its true chance.
bool isRightGuess(const Design& mystery, const Design& guess);

/// What is recorded, in plain words: "How many were red".
Message describeMeasure(Measure measure, const std::string& of);

/// Heads and tails, or 1 to 6; nothing for a device that has no usual outcomes.
std::vector<Entry> usualEntries(Device device, const Language& language);

} // namespace parlour::lab
