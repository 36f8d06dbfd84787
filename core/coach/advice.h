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
/// The same, but of equal actions it puts first one that is over at once: nobody need roll again for nothing.
std::vector<RankedAction> rankWithoutDetours(const Coach& coach, const Position& position);
/// Every action, valued by the mover's chance in an @p ending. Among the best chances, the @p coach decides.
std::vector<RankedAction> rankToWin(const Coach& coach, const WinChances& ending, const Position& position);
/// That of rankToWin().
Coach::Scale winningScale();
/// The best action's value less that of @p action, or 0 if the @p coach cannot tell them apart.
double costOf(const Coach& coach, const std::vector<RankedAction>& ranking, int action);
/// The same, on any @p scale.
double costOf(const Coach::Scale& scale, const std::vector<RankedAction>& ranking, int action);

/// "58 games in 100". A @p chance that is not quite 0 or 1 is never rounded to it.
Message gamesInHundred(double chance);
/// "58 times in 100", in the same way.
Message timesInHundred(double chance);
/// An amount that says what it counts: "3 games in 100" or "4.5 points".
Message countText(const Coach::Scale& scale, double value);
/// "58 in 100". It is rounded as the scale says, unless that would make it 0.
Message amountText(const Coach& coach, double value);
/// The same, on any @p scale and with at least that many @p decimals. Nor is a chance rounded up to
/// certainty.
Message amountText(const Coach::Scale& scale, double value, int decimals);
/// As many as it takes to tell the best of a @p ranking from the next.
int decimalsOf(const Coach& coach, const std::vector<RankedAction>& ranking);
/// The same, on any @p scale.
int decimalsOf(const Coach::Scale& scale, const std::vector<RankedAction>& ranking);
/// "Roll: 58 in 100. Hold: 55 in 100.", for the best two of a @p ranking.
Message describeRanking(const Coach& coach, const std::vector<RankedAction>& ranking);
/// Up to fewActions of @p position to choose among again, in the order of the rules and so with no clue to
/// their worth: the one that was @p chosen, and the best of the others.
std::vector<int> shortlist(const Position& position, const std::vector<RankedAction>& ranking, int chosen);

/// What the computer whose turn it is does. Nothing if it is a person's turn, or if the computer needs a
/// @p coach and that is null. In an @p ending it works out the chances for this one action, unless it is
/// given them.
std::optional<int> computerAction(const GameType& type, const Play& play, const Coach* coach, Random& random,
                                  const WinChances* ending = nullptr);

} // namespace parlour
