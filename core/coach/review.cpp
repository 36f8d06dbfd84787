#include "core/coach/review.h"

#include "core/games/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlour {
namespace {

/// The seats whose figures are within a @p margin of the highest, unless most are.
std::vector<std::size_t> leadersOf(const std::vector<double>& figures, double margin) {
    std::vector<std::size_t> leaders;
    for (std::size_t seat = 0; seat < figures.size(); ++seat) {
        if (std::ranges::max(figures) - figures[seat] < margin)
            leaders.push_back(seat);
    }
    return figures.size() > 1 && 2 * leaders.size() <= figures.size() + 1 ? leaders
                                                                          : std::vector<std::size_t>();
}

constexpr double someBlame = 0.5; // as Slip::weight() counts
constexpr double someLuck = 5;

double chanceGivenUp(const SeatReview& review) {
    return std::accumulate(review.slips.begin(), review.slips.end(), 0.0, [](double sum, const Slip& slip) {
        return sum + (slip.isByChance ? slip.cost : 0);
    });
}

Message namesOf(const Match& match, const std::vector<std::size_t>& seats) {
    std::vector<Message> names;
    std::ranges::transform(seats, std::back_inserter(names),
                           [&](std::size_t seat) { return match.nameOf(seat); });
    return Message::join(std::move(names), ", ");
}

Message wordHonours(const Match& match, const Honours& honours) {
    const bool isPair = match.seats.size() == 2;
    if (isPair && !honours.luckiest.empty() && honours.luckiest == honours.wisest)
        return message("Coach", "%1 had the better dice, and made the better choices.")
            .arg(namesOf(match, honours.wisest));
    const Message luck = honours.luckiest.empty() ? message("Coach", "The dice were about even.")
                         : isPair                 ? message("Coach", "%1 had the better dice.")
                                                  : message("Coach", "Best dice: %1.");
    const Message skill = honours.wisest.empty() ? message("Coach", "Nobody chose clearly better.")
                          : isPair               ? message("Coach", "%1 made the better choices.")
                                                 : message("Coach", "Best choices: %1.");
    return Message::join(
        {luck.arg(namesOf(match, honours.luckiest)), skill.arg(namesOf(match, honours.wisest))}, " ");
}

/// Follows a replay.
class Reviewer {
public:
    /// Without @p endings, every choice is judged by the values.
    Reviewer(const Coach& coach, const MatchCoach* endings) : m_coach(coach), m_endings(endings) {}

    std::vector<SeatReview> review(const GameType& type, const Match& match) {
        m_reviews.resize(match.seats.size());
        const std::unique_ptr<Position> first = rulesOf(type).start(match);
        for (std::size_t seat = 0; seat < m_reviews.size(); ++seat) {
            m_reviews[seat].start = m_reviews[seat].end = m_coach.value(*first, seat);
            m_reviews[seat].values = {m_reviews[seat].start};
        }
        const Play replay(type, match, [this](const Position& before, int move) { watch(before, move); });
        for (SeatReview& review : m_reviews) {
            std::ranges::stable_sort(review.slips, std::greater(),
                                     [this](const Slip& slip) { return slip.weight(m_coach); });
            std::ranges::stable_sort(review.playedToWin, std::greater(), [](const Slip& choice) {
                return std::pair(!choice.wasDecided, choice.cost);
            });
        }
        return std::move(m_reviews);
    }

private:
    void watch(const Position& before, int move) {
        const Turn turn = before.turn().value();
        const int action = std::ranges::count(turn.choices, move) > 0 ? move : leaveToChance;
        const bool hadChoice = turn.actions().size() > 1;
        const std::unique_ptr<Position> after = before.after(move);
        for (std::size_t seat = 0; seat < m_reviews.size(); ++seat) {
            SeatReview& review = m_reviews[seat];
            const double chosen = hadChoice ? valueOfAction(m_coach, before, action, seat) : review.end;
            const double cost = std::abs(review.end - chosen) < m_scale.rounding ? 0 : review.end - chosen;
            const double value = m_coach.value(*after, seat);
            (seat == turn.seat ? review.ownCost : review.otherCost) += seat == turn.seat ? cost : -cost;
            review.luck += value - review.end + cost;
            if (hadChoice && seat == turn.seat)
                judge(review, before, action, cost);
            review.end = value;
            if (m_scale.isChance || seat == turn.seat)
                review.values.push_back(value);
        }
        ++m_moves;
    }

    void judge(SeatReview& review, const Position& before, int action, double cost) const {
        ++review.choices;
        const bool isEnding = m_endings && m_endings->ending(before);
        const Advice advice = isEnding ? m_endings->advise(before) : Advice();
        const double lost = isEnding ? advice.cost(action) : 0;
        if (lost > 0 || cost > 0)
            (isEnding && lost == 0 ? review.playedToWin : review.slips)
                .push_back({review.values.size() - 1, before.clone(), action, lost > 0 ? lost : cost,
                            lost > 0, advice.isDecided, m_moves});
    }

    const Coach& m_coach;
    const MatchCoach* m_endings;
    Coach::Scale m_scale = m_coach.scale();
    std::vector<SeatReview> m_reviews;
    std::size_t m_moves = 0;
};

} // namespace

double SeatReview::costOfWinning() const {
    return std::accumulate(playedToWin.begin(), playedToWin.end(), 0.0,
                           [](double sum, const Slip& choice) { return sum + choice.cost; });
}

int SeatReview::fortune(const Coach& coach) const {
    return std::abs(luck) < someLuck * coach.scale().costly ? 0 : luck > 0 ? 1 : -1;
}

std::vector<SeatReview> reviewMatch(const GameType& type, const Coach& coach, const Match& match) {
    return Reviewer(coach, nullptr).review(type, match);
}

std::vector<SeatReview> reviewMatch(const GameType& type, const MatchCoach& coach, const Match& match) {
    return Reviewer(*coach.coach(), &coach).review(type, match);
}

Honours honoursOf(const Coach& coach, const std::vector<SeatReview>& reviews) {
    std::vector<double> luck;
    std::vector<double> bySum;
    std::vector<double> withEnding;
    const double costly = coach.scale().costly;
    for (const SeatReview& review : reviews) {
        luck.push_back(review.luck / costly);
        bySum.push_back((review.costOfWinning() - review.ownCost) / costly);
        withEnding.push_back(bySum.back() - chanceGivenUp(review) / winningScale().costly);
    }
    // The best choices must be best with the ending counted in, and also in the sum that is shown.
    Honours honours{leadersOf(luck, someLuck), leadersOf(withEnding, someBlame)};
    std::erase_if(honours.wisest,
                  [&](std::size_t seat) { return std::ranges::max(bySum) - bySum[seat] >= someBlame; });
    return honours;
}

Message compareSeats(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews) {
    if (reviews.size() == 1)
        return summariseReview(coach, match, reviews);
    Message honours = wordHonours(match, honoursOf(coach, reviews));
    // This counts towards the best choices, but no sum of points shows it.
    const auto worst = std::ranges::max_element(reviews, {}, chanceGivenUp);
    if (chanceGivenUp(*worst) < winningScale().costly)
        return honours;
    return Message::join({honours, message("Coach", "In the ending, %1’s mistakes cost %2.")
                                       .arg(match.nameOf(worst - reviews.begin()))
                                       .arg(gamesInHundred(std::min(chanceGivenUp(*worst), 1.0)))},
                         " ");
}

std::size_t firstPerson(const Match& match) {
    const auto person =
        std::ranges::find_if(match.seats, [](const Seat& seat) { return !skillOf(seat.playerId); });
    return person == match.seats.end() ? 0 : static_cast<std::size_t>(person - match.seats.begin());
}

Message summariseReview(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews,
                        std::size_t seat) {
    if (reviews.size() == 2)
        return compareSeats(coach, match, reviews);
    const SeatReview& review = reviews.at(seat);
    const double costly = coach.scale().costly;
    const Message luck = review.fortune(coach) > 0   ? message("Coach", "%1 had lucky dice.")
                         : review.fortune(coach) < 0 ? message("Coach", "%1 had unlucky dice.")
                                                     : message("Coach", "%1 had ordinary dice.");
    return Message::join(
        {luck.arg(match.nameOf(seat)),
         review.ownCost < someBlame * costly
             ? message("Coach", "The choices could hardly have been better.")
             : message("Coach", "Better choices were worth %1.").arg(amountText(coach, review.ownCost))},
        " ");
}

} // namespace parlour
