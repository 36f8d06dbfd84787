#pragma once

#include "core/games/coach.h"
#include "core/games/play.h"

namespace parlour {

/// An action, and what it is worth to the mover.
struct RankedAction {
    int action = 0;   ///< One of Turn::actions().
    double value = 0; ///< On average, if chance has a say.
};

/// What @p action in @p position is worth to that @p seat.
double valueOfAction(const Coach& coach, const Position& position, int action, std::size_t seat);
/// Every action of an unfinished @p position, best first.
std::vector<RankedAction> rankActions(const Coach& coach, const Position& position);
/// The best action's value less that of @p action.
double costOf(const std::vector<RankedAction>& ranking, int action);

/// "58 in 100". It is rounded to a whole number, unless that would make it 0.
Message amountText(const Coach& coach, double value);
/// "Roll: 58 in 100. Hold: 55 in 100.", with as many decimals as it takes to tell the best from the next.
Message describeRanking(const Coach& coach, const std::vector<RankedAction>& ranking);

/// What the computer whose turn it is does. Nothing if it is a person's turn, or if the computer needs a
/// @p coach and that is null.
std::optional<int> computerAction(const GameType& type, const Play& play, const Coach* coach, Random& random);

} // namespace parlour
