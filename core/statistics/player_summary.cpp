#include "core/statistics/player_summary.h"

#include "core/coach/review.h"
#include "core/games/rules.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>

namespace parlour {
namespace {

constexpr std::size_t fewestInHalf = 3; // games, for a trend

} // namespace

PlayerSummary::PlayerSummary(const HistoryStore& history, const std::string& playerId,
                             const Progress& progress) {
    std::map<const GameType*, std::deque<std::pair<Match, std::size_t>>> unhelped;
    const auto count = [&](MatchRows rows) {
        const GameType& type = storedGameType(rows.front().game);
        if (!type.isKnown)
            return;
        const Match match = toMatch(rows);
        const auto seat = std::ranges::find(match.seats, playerId, &Seat::playerId);
        const auto known = std::ranges::find(games, &type, &InGame::type);
        InGame& game = known == games.end() ? games.emplace_back(InGame{&type}) : *known;
        ++game.played;
        game.won += seat->outcome == Outcome::Win;
        game.best = std::max(game.best, type.canHoldRecord(match, *seat) ? seat->score : 0);
        if (seat->outcome != Outcome::None) {
            ++game.contested;
            form.erase(form.begin(), form.begin() + (form.size() == formLength));
            form.push_back(seat->outcome);
        }
        if (rulesOf(type).hasCoach(match.seats.size()) && !seat->helped) {
            auto& last = unhelped[&type];
            last.emplace_back(match, seat - match.seats.begin());
            if (last.size() > trendLength)
                last.pop_front();
            if (last.size() >= std::min(unhelped[coached].size(), 2 * fewestInHalf))
                coached = &type;
        }
    };
    history.scan({.players = {playerId}}, count, progress);
    std::ranges::stable_sort(games, std::greater(), &InGame::played);

    for (const auto& [match, seat] : unhelped[coached]) {
        const std::shared_ptr<const Coach> coach = rulesOf(*coached).coach(match.setup, {progress.stop, {}});
        scale = coach->scale();
        if (const SeatReview review = reviewMatch(*coached, *coach, match).at(seat); review.choices > 0)
            costs.push_back(review.ownCost / review.choices);
    }
}

PlayerSummary::Trend PlayerSummary::trend() const {
    const std::size_t half = costs.size() / 2;
    if (half < fewestInHalf)
        return Trend::TooFew;
    double variance = 0; // of the difference between the two means
    const auto meanOf = [&](std::span<const double> part) {
        const auto size = static_cast<double>(part.size());
        const double mean = std::accumulate(part.begin(), part.end(), 0.0) / size;
        for (const double cost : part)
            variance += (cost - mean) * (cost - mean) / (size - 1) / size;
        return mean;
    };
    const double gain = meanOf(std::span(costs).first(half)) - meanOf(std::span(costs).last(half));
    return std::abs(gain) <= 2 * std::sqrt(variance) ? Trend::Level : gain > 0 ? Trend::Better : Trend::Worse;
}

} // namespace parlour
