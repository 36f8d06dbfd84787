#pragma once

#include "core/games/match.h"

namespace parlour {

/// A throw. Each beats the one before it, and Rock beats Scissors.
enum class Hand { Rock = 1, Paper = 2, Scissors = 3 };

/// The three throws, in order.
inline constexpr std::array allHands{Hand::Rock, Hand::Paper, Hand::Scissors};

/// What both sides threw.
struct Round {
    Hand player;   ///< The person's throw.
    Hand computer; ///< The computer's throw.

    /// How it ended for the person.
    [[nodiscard]] Outcome outcome() const;
};

/// "rock", "paper" or "scissors".
Message toString(Hand hand);
/// Reads a throw in English or in @p language, whatever its case. Throws an Error that asks again.
Hand parseHand(std::string_view text, const Language& language = {});

} // namespace parlour
