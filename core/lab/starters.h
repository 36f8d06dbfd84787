#pragma once

#include "core/lab/design.h"

/// @file
/// What a new experiment can start from.

namespace parlour::lab {

/// A plain design, to be filled in.
struct Starter {
    Message shape; ///< "Counters from a bag".
    Design design; ///< It has a title, but no question.
};

/// A few, worded in that @p language.
std::vector<Starter> starters(const Language& language = {});

/// A bag of the 52 cards, from "A♠" to "K♣", which stay out. Each is tagged with its rank, its suit and its
/// colour, and is worth from 1 to 13.
Step packOfCards(const Language& language = {}, int draws = 1);

} // namespace parlour::lab
