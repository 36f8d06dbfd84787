#include "core/coach/review.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

constexpr double roundingError = 1e-11; // of a solver; less than this is no cost

/// The seat with the highest @p figure, if that is at least @p margin above every other.
std::optional<std::size_t> clearLeader(const std::vector<SeatReview>& reviews,
                                       double (*figure)(const SeatReview&), double margin) {
    const auto best = std::ranges::max_element(reviews, {}, figure);
    const auto close = std::ranges::count_if(
        reviews, [&](const SeatReview& each) { return figure(*best) - figure(each) < margin; });
    return close == 1 ? std::optional(static_cast<std::size_t>(best - reviews.begin())) : std::nullopt;
}

} // namespace

std::vector<SeatReview> reviewMatch(const GameType& type, const Coach& coach, const Match& match) {
    std::vector<SeatReview> reviews(match.seats.size());
    const std::unique_ptr<Position> first = type.start(match);
    for (std::size_t seat = 0; seat < reviews.size(); ++seat) {
        reviews[seat].start = reviews[seat].end = coach.value(*first, seat);
        reviews[seat].values = {reviews[seat].start};
    }
    const auto watch = [&](const Position& before, int move) {
        const Turn turn = before.turn().value();
        const int action = std::ranges::count(turn.choices, move) > 0 ? move : leaveToChance;
        const bool hadChoice = turn.actions().size() > 1;
        const std::unique_ptr<Position> after = before.after(move);
        for (std::size_t seat = 0; seat < reviews.size(); ++seat) {
            SeatReview& review = reviews[seat];
            const double chosen = hadChoice ? valueOfAction(coach, before, action, seat) : review.end;
            const double cost = std::abs(review.end - chosen) < roundingError ? 0 : review.end - chosen;
            const double value = coach.value(*after, seat);
            (seat == turn.seat ? review.ownCost : review.otherCost) += seat == turn.seat ? cost : -cost;
            review.luck += value - review.end + cost;
            review.choices += hadChoice && seat == turn.seat;
            if (seat == turn.seat && cost > 0)
                review.slips.push_back({review.values.size() - 1, before.clone(), action, cost});
            review.values.push_back(review.end = value);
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

Message summariseReview(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews) {
    const double noticeable = coach.scale().costly / 2;
    const auto luckiest = clearLeader(
        reviews, [](const SeatReview& each) { return each.luck; }, 10 * noticeable);
    const auto wisest = clearLeader(
        reviews, [](const SeatReview& each) { return -each.ownCost; }, noticeable);
    const auto nameOf = [&](std::size_t seat) { return match.nameOf(seat); };
    if (luckiest && luckiest == wisest)
        return message("Coach", "%1 had the better dice, and made the better choices.")
            .arg(nameOf(*luckiest));
    return Message::join({luckiest ? message("Coach", "%1 had the better dice.").arg(nameOf(*luckiest))
                                   : message("Coach", "The dice were about even."),
                          wisest ? message("Coach", "%1 made the better choices.").arg(nameOf(*wisest))
                                 : message("Coach", "Nobody chose clearly better.")},
                         " ");
}

} // namespace parlour
