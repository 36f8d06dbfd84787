#include "core/coach/review.h"

#include "core/games/rules.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

/// Of two seats, the one whose figure is at least @p margin above the other's.
std::optional<std::size_t> clearLeader(double first, double second, double margin) {
    return std::abs(first - second) < margin ? std::nullopt
                                             : std::optional<std::size_t>(first > second ? 0 : 1);
}

Message compareTwo(const Match& match, std::optional<std::size_t> luckier, std::optional<std::size_t> wiser) {
    if (luckier && luckier == wiser)
        return message("Coach", "%1 had the better dice, and made the better choices.")
            .arg(match.nameOf(*luckier));
    return Message::join({luckier ? message("Coach", "%1 had the better dice.").arg(match.nameOf(*luckier))
                                  : message("Coach", "The dice were about even."),
                          wiser ? message("Coach", "%1 made the better choices.").arg(match.nameOf(*wiser))
                                : message("Coach", "Nobody chose clearly better.")},
                         " ");
}

} // namespace

std::vector<SeatReview> reviewMatch(const GameType& type, const Coach& coach, const Match& match) {
    std::vector<SeatReview> reviews(match.seats.size());
    const std::unique_ptr<Position> first = rulesOf(type).start(match);
    for (std::size_t seat = 0; seat < reviews.size(); ++seat) {
        reviews[seat].start = reviews[seat].end = coach.value(*first, seat);
        reviews[seat].values = {reviews[seat].start};
    }
    const Coach::Scale scale = coach.scale();
    const auto watch = [&](const Position& before, int move) {
        const Turn turn = before.turn().value();
        const int action = std::ranges::count(turn.choices, move) > 0 ? move : leaveToChance;
        const bool hadChoice = turn.actions().size() > 1;
        const std::unique_ptr<Position> after = before.after(move);
        for (std::size_t seat = 0; seat < reviews.size(); ++seat) {
            SeatReview& review = reviews[seat];
            const double chosen = hadChoice ? valueOfAction(coach, before, action, seat) : review.end;
            const double cost = std::abs(review.end - chosen) < scale.rounding ? 0 : review.end - chosen;
            const double value = coach.value(*after, seat);
            (seat == turn.seat ? review.ownCost : review.otherCost) += seat == turn.seat ? cost : -cost;
            review.luck += value - review.end + cost;
            review.choices += hadChoice && seat == turn.seat;
            if (seat == turn.seat && cost > 0)
                review.slips.push_back({review.values.size() - 1, before.clone(), action, cost});
            review.end = value;
            if (scale.isChance || seat == turn.seat)
                review.values.push_back(value);
        }
    };
    const Play replay(type, match, watch);
    for (SeatReview& review : reviews)
        std::ranges::stable_sort(review.slips, std::greater(), &Slip::cost);
    return reviews;
}

std::size_t firstPerson(const Match& match) {
    const auto person =
        std::ranges::find_if(match.seats, [](const Seat& seat) { return !skillOf(seat.playerId); });
    return person == match.seats.end() ? 0 : static_cast<std::size_t>(person - match.seats.begin());
}

Message summariseReview(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews,
                        std::size_t seat) {
    const double someCost = coach.scale().costly / 2;
    const double someLuck = 10 * someCost;
    if (reviews.size() == 2)
        return compareTwo(match, clearLeader(reviews[0].luck, reviews[1].luck, someLuck),
                          clearLeader(-reviews[0].ownCost, -reviews[1].ownCost, someCost));
    const SeatReview& review = reviews.at(seat);
    const Message luck = review.luck >= someLuck    ? message("Coach", "%1 had lucky dice.")
                         : review.luck <= -someLuck ? message("Coach", "%1 had unlucky dice.")
                                                    : message("Coach", "%1 had ordinary dice.");
    return Message::join(
        {luck.arg(match.nameOf(seat)),
         review.ownCost < someCost
             ? message("Coach", "The choices could hardly have been better.")
             : message("Coach", "Better choices were worth %1.").arg(amountText(coach, review.ownCost))},
        " ");
}

} // namespace parlour
