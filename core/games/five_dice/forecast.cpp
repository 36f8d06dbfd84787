#include "core/games/five_dice/forecast.h"

namespace parlour::five_dice {

Forecast::Forecast(const FiveDicePosition& position, std::shared_ptr<const Means> means,
                   const Progress& progress)
    : m_means(std::move(means)) {
    for (std::size_t seat = 0; seat < position.seats(); ++seat)
        solveFrom(position.card(seat).prospect, progress);
}

TurnPlan Forecast::planFor(const FiveDicePosition& position) const {
    return planForMean(*m_means, position.moversCard().prospect);
}

// The steps that best play never takes are solved too, since a person may take any.
const Forecast::Spread& Forecast::solveFrom(const Prospect& card, const Progress& progress) {
    const std::uint32_t key = keyOf(card);
    if (const auto known = m_spreads.find(key); known != m_spreads.end())
        return known->second;
    if (card.open == 0)
        return m_spreads[key] = {1};
    progress.checkStop();
    const TurnPlan plan = planForMean(*m_means, card);
    const std::vector<double> outcomes = plan.outcomes();
    Spread spread;
    for (std::size_t number = 0; number < outcomes.size(); ++number) {
        const Step& step = plan.steps()[number];
        const Spread& later = solveFrom(step.next, progress);
        const double chance = outcomes[number];
        if (chance == 0)
            continue;
        spread.resize(std::max(spread.size(), step.gain + later.size()));
        const auto shifted = spread.begin() + step.gain;
        std::transform(later.begin(), later.end(), shifted, shifted,
                       [chance](double share, double sum) { return sum + chance * share; });
    }
    spread.shrink_to_fit();
    return m_spreads[key] = std::move(spread);
}

bool Forecast::covers(const Position& position) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    return std::ranges::all_of(game.cards(),
                               [this](const Card& card) { return m_spreads.contains(keyOf(card.prospect)); });
}

std::vector<double> Forecast::betweenTurns(const FiveDicePosition& position) const {
    const std::size_t seats = position.seats();
    std::vector<const Spread*> spreads;
    int highest = 0;
    for (const Card& card : position.cards()) {
        spreads.push_back(&m_spreads.at(keyOf(card.prospect)));
        highest = std::max(highest, card.total + static_cast<int>(spreads.back()->size()) - 1);
    }
    // Going down through the totals that can win: each seat's chance of ending on this one, and below it.
    std::vector<double> chances(seats);
    std::vector<double> level(seats);
    std::vector<double> below(seats, 1);
    const int lowest = std::ranges::max(position.cards(), {}, &Card::total).total;
    for (int total = highest; total >= lowest; --total) {
        for (std::size_t seat = 0; seat < seats; ++seat) {
            const std::size_t toCome = total - position.card(seat).total;
            level[seat] = toCome < spreads[seat]->size() ? (*spreads[seat])[toCome] : 0;
            below[seat] = std::max(below[seat] - level[seat], 0.0);
        }
        for (std::size_t seat = 0; seat < seats; ++seat) {
            if (level[seat] == 0)
                continue;
            std::array<double, mostSeats> tiedWith{level[seat]}; // that many others, with none above
            for (std::size_t other = 0; other < seats; ++other) {
                for (std::size_t ties = seats; other != seat && ties-- > 0;)
                    tiedWith[ties] =
                        tiedWith[ties] * below[other] + (ties > 0 ? tiedWith[ties - 1] * level[other] : 0);
            }
            for (std::size_t ties = 0; ties < seats; ++ties)
                chances[seat] += tiedWith[ties] / static_cast<double>(ties + 1);
        }
    }
    return chances;
}

} // namespace parlour::five_dice
