#pragma once

#include "core/games/coach.h"
#include "core/games/play.h"

namespace parlour {

/// As many actions as a person takes in at a glance.
inline constexpr std::size_t fewActions = 5;

/// An action, and what it is worth to the mover.
struct RankedAction {
    int action = 0;   ///< One of Turn::actions().
    double value = 0; ///< On average, if chance has a say.
};

/// What @p action in @p position is worth to that @p seat.
double valueOfAction(const Coach& coach, const Position& position, int action, std::size_t seat);
/// Every action of an unfinished @p position, best first.
std::vector<RankedAction> rankActions(const Coach& coach, const Position& position);
/// The best action's value less that of @p action, or 0 if the @p coach cannot tell them apart.
double costOf(const Coach& coach, const std::vector<RankedAction>& ranking, int action);

/// "58 in 100". It is rounded as the scale says, unless that would make it 0.
Message amountText(const Coach& coach, double value);
/// As many as it takes to tell the best of a @p ranking from the next.
int decimalsOf(const Coach& coach, const std::vector<RankedAction>& ranking);
/// "Roll: 58 in 100. Hold: 55 in 100.", for the best two of a @p ranking.
Message describeRanking(const Coach& coach, const std::vector<RankedAction>& ranking);
/// Up to fewActions of @p position to choose among again, in the order of the rules and so with no clue to
/// their worth: the one that was @p chosen, and the best of the others.
std::vector<int> shortlist(const Position& position, const std::vector<RankedAction>& ranking, int chosen);

/// What the computer whose turn it is does. Nothing if it is a person's turn, or if the computer needs a
/// @p coach and that is null.
std::optional<int> computerAction(const GameType& type, const Play& play, const Coach* coach, Random& random);

} // namespace parlour
