#pragma once

#include "core/coach/advice.h"

namespace parlour {

/// A choice that was not the best.
struct Slip {
    std::size_t move = 0;                     ///< Its place among SeatReview::values.
    std::shared_ptr<const Position> position; ///< Where it was made.
    int action = 0;                           ///< What was chosen.
    double cost = 0;                          ///< Above zero.
};

/// How one seat's value came about. Exactly: end = start + luck − ownCost + otherCost.
struct SeatReview {
    double start = 0;                ///< Before the first move.
    double luck = 0;                 ///< What chance added, whoever rolled.
    double ownCost = 0;              ///< What its own choices took away.
    double otherCost = 0;            ///< What the choices of the other seats gave it.
    double end = 0;                  ///< After the last move.
    int choices = 0;                 ///< How often it had more than one action.
    std::vector<double> values = {}; ///< At the start, and after each move that can change it.
    std::vector<Slip> slips = {};    ///< Its own, the costliest first.
};

/// Replays @p match as far as it has got, and gives a review for each seat.
std::vector<SeatReview> reviewMatch(const GameType& type, const Coach& coach, const Match& match);

/// The seat that a review is told from: the first person's, or else the first.
std::size_t firstPerson(const Match& match);

/// "Zoë had the better dice. Steady made the better choices." Unless two seats played, it speaks of that @p
/// seat alone.
Message summariseReview(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews,
                        std::size_t seat = 0);

} // namespace parlour
