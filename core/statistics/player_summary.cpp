#include "core/statistics/player_summary.h"

#include "core/coach/review.h"
#include "core/games/rules.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace parlour {
namespace {

constexpr std::size_t fewestInHalf = 3; // games, for a trend

bool showsChoosing(const Match& match, const Seat& seat) {
    return rulesOf(gameType(match.game)).hasCoach(match.seats.size()) && !seat.helped;
}

} // namespace

PlayerSummary::PlayerSummary(const HistoryStore& history, const std::string& playerId,
                             const Progress& progress) {
    std::map<const GameType*, std::size_t> unhelped;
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
        game.contested += seat->outcome != Outcome::None;
        if (seat->outcome != Outcome::None && !type.isSingleGo) {
            form.erase(form.begin(), form.begin() + (form.size() == formLength));
            form.push_back(seat->outcome);
        }
        if (showsChoosing(match, *seat) && ++unhelped[&type] >= std::min(unhelped[coached], 2 * fewestInHalf))
            coached = &type;
    };
    history.scan({.players = {playerId}}, count, progress);
    std::ranges::stable_sort(games, std::greater(), &InGame::played);
    if (coached) {
        scale = rulesOf(*coached).coach(coached->defaultSetup, {progress.stop, {}})->scale();
        costs = costsIn(history, *coached, playerId, progress);
    }
}

std::vector<double> PlayerSummary::costsIn(const HistoryStore& history, const GameType& type,
                                           const std::string& playerId, const Progress& progress) {
    std::vector<double> costs;
    const std::vector<MatchKey> keys = history.keysOf(playerId, type.id);
    for (auto key = keys.begin(); key != keys.end() && costs.size() < trendLength; ++key) {
        progress.checkStop();
        const Match match = history.find(*key).value_or(Match());
        const auto seat = std::ranges::find(match.seats, playerId, &Seat::playerId);
        if (seat == match.seats.end() || !showsChoosing(match, *seat))
            continue;
        const std::shared_ptr<const Coach> coach = rulesOf(type).coach(match.setup, {progress.stop, {}});
        if (const SeatReview review = reviewMatch(type, *coach, match).at(seat - match.seats.begin());
            review.choices > 0)
            costs.insert(costs.begin(), review.ownCost / review.choices);
    }
    return costs;
}

PlayerSummary::Trend PlayerSummary::trendOf(std::span<const double> costs) {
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
    const double gain = meanOf(costs.first(half)) - meanOf(costs.last(half));
    return std::abs(gain) <= 2 * std::sqrt(variance) ? Trend::Level : gain > 0 ? Trend::Better : Trend::Worse;
}

} // namespace parlour
