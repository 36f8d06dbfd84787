#pragma once

#include "core/coach/match_coach.h"

namespace parlour {

/// A choice that was not the best.
struct Slip {
    std::size_t move = 0;                     ///< Its place among SeatReview::values.
    std::shared_ptr<const Position> position; ///< Where it was made.
    int action = 0;                           ///< What was chosen.
    double cost = 0;                          ///< Above zero.
    bool isByChance = false;     ///< Whether that is a chance of winning, in a game whose values are points.
    bool wasDecided = false;     ///< As Advice::isDecided.
    std::size_t movesBefore = 0; ///< In the match, by everybody.

    /// In which the cost is counted.
    [[nodiscard]] Coach::Scale scale(const Coach& coach) const {
        return isByChance ? winningScale() : coach.scale();
    }
    /// The cost, as a multiple of what a tutor speaks up about.
    [[nodiscard]] double weight(const Coach& coach) const { return cost / scale(coach).costly; }
    /// Whether it is too slight to be worth another try.
    [[nodiscard]] bool isTrifle(const Coach& coach) const { return weight(coach) < 1.0 / 8; }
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
    /// Its choices that gave up points for the best chance of winning: the costliest first, but those
    /// of a decided game last. They are part of
    /// ownCost, but no slips.
    std::vector<Slip> playedToWin = {};

    /// What those gave up.
    [[nodiscard]] double costOfWinning() const;
    /// 1 if its dice were clearly lucky, −1 if they were clearly unlucky, and otherwise 0.
    [[nodiscard]] int fortune(const Coach& coach) const;
};

/// Replays @p match as far as it has got, and gives a review for each seat.
std::vector<SeatReview> reviewMatch(const GameType& type, const Coach& coach, const Match& match);
/// The same, with each choice of the ending judged by the chance that it gave up. The @p coach must know @p
/// match.
std::vector<SeatReview> reviewMatch(const GameType& type, const MatchCoach& coach, const Match& match);

/// The seats that stood clear of the rest, if any did.
struct Honours {
    std::vector<std::size_t> luckiest; ///< By the dice.
    std::vector<std::size_t> wisest;   ///< By the choices.
};
/// For the @p reviews of one match. A seat alone gets none.
Honours honoursOf(const Coach& coach, const std::vector<SeatReview>& reviews);
/// "Best dice: Zoë. Best choices: Ann, Steady.", of all the seats of @p match.
Message compareSeats(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews);

/// The seat that a review is told from: the first person's, or else the first.
std::size_t firstPerson(const Match& match);

/// "Zoë had the better dice. Steady made the better choices." Unless two seats played, it speaks of that @p
/// seat alone.
Message summariseReview(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews,
                        std::size_t seat = 0);

} // namespace parlour
