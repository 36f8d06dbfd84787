#include "core/games/five_dice/last_round.h"

namespace parlour::five_dice {

LastRound::Standing LastRound::Standing::after(int total) const {
    return {finished + 1, std::max(best, total), total > best ? 1 : total == best ? leaders + 1 : leaders};
}

LastRound::Standing LastRound::standingOf(const FiveDicePosition& position) {
    Standing standing;
    while (standing.finished < position.seats() && position.card(standing.finished).prospect.open == 0)
        standing = standing.after(position.card(standing.finished).total);
    return standing;
}

LastRound::LastRound(const FiveDicePosition& position, const Progress& progress) : m_first(position) {
    solveFrom(standingOf(position), progress);
}

const LastRound::Shares& LastRound::solveFrom(const Standing& standing, const Progress& progress) {
    if (const auto known = m_shares.find(standing); known != m_shares.end())
        return known->second;
    if (standing.finished == m_first.seats())
        return m_shares[standing] = {1.0 / standing.leaders};
    progress.checkStop();
    const std::size_t mover = standing.finished;
    const Card& card = m_first.card(mover);
    std::vector<Shares> ofStep;
    const TurnPlan plan = TurnPlan::aimingAt(card.prospect, [&](const Step& step) {
        const int total = card.total + step.gain;
        Shares& after = ofStep.emplace_back(solveFrom(standing.after(total), progress));
        after.ofSeat[mover] = total >= standing.best ? after.ofEachLeader : 0;
        after.ofEachLeader = total <= standing.best ? after.ofEachLeader : 0;
        return after.ofSeat[mover];
    });
    Shares mean;
    for (auto after = ofStep.begin(); const double chance : plan.outcomes()) {
        mean.ofEachLeader += chance * after->ofEachLeader;
        for (std::size_t seat = mover; seat < m_first.seats(); ++seat)
            mean.ofSeat[seat] += chance * after->ofSeat[seat];
        ++after;
    }
    return m_shares[standing] = mean;
}

bool LastRound::covers(const Position& position) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const Standing standing = standingOf(game);
    bool isSame = game.seats() == m_first.seats() && m_shares.contains(standing);
    for (std::size_t seat = standing.finished; isSame && seat < game.seats(); ++seat)
        isSame = game.card(seat).prospect == m_first.card(seat).prospect &&
                 game.card(seat).total == m_first.card(seat).total;
    return isSame;
}

std::vector<double> LastRound::betweenTurns(const FiveDicePosition& position) const {
    const Standing standing = standingOf(position);
    const Shares& shares = m_shares.at(standing);
    std::vector<double> chances(shares.ofSeat.begin(), shares.ofSeat.begin() + position.seats());
    for (std::size_t seat = 0; seat < standing.finished; ++seat)
        chances[seat] = position.card(seat).total == standing.best ? shares.ofEachLeader : 0;
    return chances;
}

} // namespace parlour::five_dice
