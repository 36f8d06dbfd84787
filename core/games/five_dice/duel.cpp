#include "core/games/five_dice/duel.h"

namespace parlour::five_dice {
namespace {

const Card& othersCard(const FiveDicePosition& position) {
    return position.card(1 - position.seat());
}

int leadIn(const FiveDicePosition& position) {
    return position.moversCard().total - othersCard(position).total;
}

std::size_t turnsToCome(const FiveDicePosition& position) {
    return position.card(0).prospect.openCount() + position.card(1).prospect.openCount();
}

} // namespace

// A tie is all that is left open once both cards are full, so every chance starts as that.
Duel::Row::Row(const Stop& mover, const Stop& other)
    : m_lost(-mover.most - 1), m_won(other.most + 1), m_chances(m_won - m_lost + 1, 0.5),
      m_isWanted(m_chances.size()) {
    set(m_lost, 0);
    set(m_won, 1);
}

std::vector<int> Duel::Row::wanted() const {
    std::vector<int> leads;
    for (int lead = m_lost + 1; lead < m_won; ++lead) {
        if (m_isWanted[lead - m_lost] != 0)
            leads.push_back(lead);
    }
    return leads;
}

bool Duel::Row::knows(int lead) const {
    return lead <= m_lost || lead >= m_won || m_isWanted[placeOf(lead)] != 0;
}

Duel::Duel(const FiveDicePosition& position, const Kernel& kernel, const Progress& progress)
    : m_levels(turnsToCome(position) + 1) {
    const Pair first{addStop(position.moversCard().prospect), addStop(othersCard(position).prospect)};
    rowIn(m_levels.back(), first).want(leadIn(position));
    for (std::size_t turns = m_levels.size() - 1; turns > 0; --turns)
        markWanted(m_levels[turns], m_levels[turns - 1]);
    for (std::size_t turns = 1; turns < m_levels.size(); ++turns) {
        progress.checkStop();
        solveLevel(m_levels[turns], m_levels[turns - 1], kernel);
    }
}

std::size_t Duel::addStop(const Prospect& card) {
    if (const auto known = m_stopOfKey.find(keyOf(card)); known != m_stopOfKey.end())
        return known->second;
    Stop stop{Steps(card), {}};
    for (const Step& step : stop.steps.all()) {
        stop.next.push_back(addStop(step.next));
        stop.most = std::max(stop.most, step.gain + m_stops[stop.next.back()].most);
    }
    m_stops.push_back(std::move(stop));
    return m_stopOfKey[keyOf(card)] = m_stops.size() - 1;
}

Duel::Row& Duel::rowIn(Level& level, Pair pair) const {
    return level.try_emplace(pair, m_stops[pair.first], m_stops[pair.second]).first->second;
}

void Duel::markWanted(const Level& level, Level& next) const {
    for (const auto& [pair, row] : level) {
        const Stop& mover = m_stops[pair.first];
        const std::vector<int> leads = row.wanted();
        for (std::size_t step = 0; step < mover.next.size(); ++step) {
            Row& reply = rowIn(next, {pair.second, mover.next[step]});
            for (const int gain = mover.steps.all()[step].gain; const int lead : leads)
                reply.want(-lead - gain);
        }
    }
}

// The lanes hold different leads. Rows with the same mover lie together, so they fill each other's spare
// lanes.
void Duel::solveLevel(Level& level, const Level& next, const Kernel& kernel) const {
    std::vector<ChanceLanes> worths;
    std::vector<std::pair<Row*, int>> lanes;
    std::vector<const Row*> replies;
    for (auto entry = level.begin(); entry != level.end(); ++entry) {
        const Stop& mover = m_stops[entry->first.first];
        const auto solveLanes = [&] {
            const ChanceLanes chances = kernel.playTurn(mover.steps, worths);
            for (std::size_t lane = 0; lane < lanes.size(); ++lane)
                lanes[lane].first->set(lanes[lane].second, chances[lane]);
            lanes.clear();
        };
        worths.resize(mover.next.size());
        replies.clear();
        for (const std::size_t stop : mover.next)
            replies.push_back(&next.at({entry->first.second, stop}));
        for (const int lead : entry->second.wanted()) {
            for (std::size_t step = 0; step < replies.size(); ++step)
                worths[step][lanes.size()] = 1 - replies[step]->at(-lead - mover.steps.all()[step].gain);
            lanes.emplace_back(&entry->second, lead);
            if (lanes.size() == ChanceLanes().size())
                solveLanes();
        }
        const auto following = std::next(entry);
        if (!lanes.empty() && (following == level.end() || following->first.first != entry->first.first))
            solveLanes();
    }
}

const Duel::Row* Duel::rowOf(const FiveDicePosition& position) const {
    const auto mover = m_stopOfKey.find(keyOf(position.moversCard().prospect));
    const auto other = m_stopOfKey.find(keyOf(othersCard(position).prospect));
    if (mover == m_stopOfKey.end() || other == m_stopOfKey.end() || turnsToCome(position) >= m_levels.size())
        return nullptr;
    const Level& level = m_levels[turnsToCome(position)];
    const auto row = level.find({mover->second, other->second});
    return row == level.end() ? nullptr : &row->second;
}

bool Duel::covers(const Position& position) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const Row* row = game.seats() == 2 ? rowOf(game) : nullptr;
    return row && row->knows(leadIn(game));
}

std::vector<double> Duel::betweenTurns(const FiveDicePosition& position) const {
    const double chance = rowOf(position)->at(leadIn(position));
    return position.seat() == 0 ? std::vector{chance, 1 - chance} : std::vector{1 - chance, chance};
}

} // namespace parlour::five_dice
