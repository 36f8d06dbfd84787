#pragma once

#include "core/games/match.h"
#include "core/odds/subject.h"

namespace parlour {

/// Something in a game that can be counted and set beside its exact odds. Every one is a roll of dice, so
/// one engine and one panel serve all games.
struct Experiment {
    Message title; ///< "Yellows in 10 drops". In English it is the same for the same trial, however that was
                   ///< set up.
    Message axis;  ///< What its totals are: "Yellows".
    std::string dice;                ///< Notation with the same odds.
    Subject subject = Subject::Dice; ///< For the verdict.
    /// The totals that one seat of a finished match with that setup has seen; none if it does not count.
    std::function<std::vector<std::int64_t>(const std::string& setup, const Seat& seat)> observe;
    std::vector<Message> labels = {}; ///< Words for the totals 1, 2, 3…; empty for numbers.
    Message rarity = {}; ///< "1 game in %1 ends on %2", for a one-player game's first experiment.

    /// A total as it is shown.
    [[nodiscard]] Message label(std::int64_t total) const {
        return total >= 1 && total <= std::ssize(labels) ? labels[total - 1]
                                                         : Message::verbatim(std::to_string(total));
    }
};

/// For Experiment::observe: each move is one trial, whatever the setup.
inline std::vector<std::int64_t> everyMove(const std::string& /*setup*/, const Seat& seat) {
    return {seat.moves.begin(), seat.moves.end()};
}

} // namespace parlour
