#include "core/statistics/thinkers.h"

#include "core/games/rules.h"

#include <algorithm>

namespace parlour {

void Thinker::add(const Seat& seat, const SeatReview& review) {
    name = seat.name;
    playerId = seat.playerId;
    ++games;
    wins += seat.outcome == Outcome::Win;
    choices += review.choices;
    cost += review.ownCost;
    luck += review.luck;
}

void Thinkers::add(const Match& match, const std::function<bool(std::size_t)>& counts,
                   const Progress& progress) {
    const std::shared_ptr<const Coach> coach = rulesOf(*m_type).coach(match.setup, {progress.stop, {}});
    m_scale = coach->scale();
    std::vector<SeatReview> reviews;
    for (std::size_t index = 0; index < match.seats.size(); ++index) {
        const Seat& seat = match.seats[index];
        if (seat.helped || !counts(index))
            continue;
        if (reviews.empty())
            reviews = reviewMatch(*m_type, *coach, match);
        m_byId[seat.playerId].add(seat, reviews[index]);
    }
}

std::vector<Thinker> Thinkers::ranked(const std::vector<Person>& people) const {
    std::vector<Thinker> thinkers;
    for (const Person& person : people) {
        if (const auto found = m_byId.find(person.id); found != m_byId.end() && found->second.choices > 0)
            thinkers.push_back(found->second);
    }
    std::ranges::stable_sort(
        thinkers, {}, [](const Thinker& each) { return std::pair(!each.isTelling(), each.costOfChoice()); });
    return thinkers;
}

void exportThinkers(const std::vector<Thinker>& thinkers, TableWriter& table) {
    table.headings(
        {"first_name", "last_name", "games", "wins", "choices", "cost_per_choice", "luck_per_game"});
    for (const Thinker& each : thinkers) {
        table.text(each.name.displayFirst().render()).text(each.name.getFamilyName());
        table.number(each.games).number(each.wins).number(each.choices);
        table.decimal(Message::number(each.costOfChoice(), 6).render())
            .decimal(Message::number(each.luckOfGame(), 6).render())
            .endRow();
    }
}

} // namespace parlour
