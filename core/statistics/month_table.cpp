#include "core/statistics/month_table.h"

#include "core/games/rules.h"
#include "core/statistics/player_summary.h"
#include "core/statistics/thinkers.h"

#include <algorithm>

namespace parlour {
namespace {

using Choosing = MonthTable::Choosing;
/// By game, and then by the player's ID. Costs in different games cannot be compared.
using ThinkersByGame = std::map<const GameType*, std::map<std::string, Thinker>>;

/// Empty unless at least two can be compared.
std::string bestThinker(const ThinkersByGame& games) {
    std::vector<Thinker> most;
    for (const GameType* type : allGames()) {
        std::vector<Thinker> telling;
        for (const auto& [id, thinker] :
             games.contains(type) ? games.at(type) : ThinkersByGame::mapped_type()) {
            if (thinker.isTelling())
                telling.push_back(thinker);
        }
        if (telling.size() >= most.size())
            most = std::move(telling);
    }
    std::ranges::sort(most, {}, &Thinker::costOfChoice);
    return most.size() > 1 && most[0].costOfChoice() < most[1].costOfChoice() ? most[0].playerId : "";
}

Choosing ownTrend(const HistoryStore& history, const ThinkersByGame& games, const std::string& playerId,
                  const Progress& progress) {
    const GameType* busiest = nullptr;
    std::int64_t most = 0;
    for (const auto& [type, thinkers] : games) {
        if (const auto own = thinkers.find(playerId); own != thinkers.end() && own->second.games > most) {
            most = own->second.games;
            busiest = type;
        }
    }
    if (!busiest)
        return Choosing::Unknown;
    constexpr std::array byTrend{Choosing::Unknown, Choosing::Better, Choosing::Steady, Choosing::Worse};
    return byTrend.at(static_cast<std::size_t>(
        PlayerSummary::trendOf(PlayerSummary::costsIn(history, *busiest, playerId, progress))));
}

} // namespace

MonthTable::MonthTable(const HistoryStore& history, const HistoryFilter& month, const Progress& progress) {
    ThinkersByGame thinkers;
    const auto count = [&](MatchRows seats) {
        const GameType& type = storedGameType(seats.front().game);
        if (!type.isKnown || type.isSingleGo)
            return;
        const Match match = toMatch(seats);
        const std::shared_ptr<const Coach> coach = rulesOf(type).hasCoach(seats.size())
                                                       ? rulesOf(type).coach(match.setup, {progress.stop, {}})
                                                       : nullptr;
        const std::vector<SeatReview> reviews =
            coach ? reviewMatch(type, *coach, match) : std::vector<SeatReview>();
        for (std::size_t place = 0; place < seats.size(); ++place) {
            const Seat& seat = match.seats[place];
            if (!month.players.contains(seat.playerId))
                continue;
            const auto known = std::ranges::find(rows, seat.playerId, &Row::playerId);
            Row& row = known == rows.end() ? rows.emplace_back(Row{seat.playerId}) : *known;
            row.contested += seat.outcome != Outcome::None;
            row.won += seat.outcome == Outcome::Win;
            if (type.canHoldRecord(match, seat))
                row.best[&type] = std::max(row.best[&type], seat.score);
            if (coach)
                row.luck = row.luck.value_or(0) + reviews[place].fortune(*coach);
            if (coach && !seat.helped)
                thinkers[&type][seat.playerId].add(seat, reviews[place]);
        }
    };
    if (!month.players.empty()) // to a filter, nobody means everybody
        history.scan(month, count, progress);
    const std::string best = bestThinker(thinkers);
    for (Row& row : rows)
        row.choosing =
            row.playerId == best ? Choosing::Best : ownTrend(history, thinkers, row.playerId, progress);
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return std::pair(-row.won, row.contested); });
}

} // namespace parlour
