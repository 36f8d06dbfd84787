#include "core/coach/match_coach.h"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

void forEachPosition(const GameType& type, const Match& match,
                     const std::function<void(const Position&)>& visit) {
    const Play replay(type, match, [&](const Position& before, int) { visit(before); });
    visit(replay.position());
}

} // namespace

double Advice::cost(int action) const {
    return isDecided ? 0 : costOf(scale, ranking, action);
}

bool Advice::losesLastChance(int action) const {
    return scale.isChance && cost(action) > 0 &&
           std::ranges::find(ranking, action, &RankedAction::action)->value == 0;
}

void MatchCoach::learn(const Position& position, const Progress& progress) {
    if (!knows(position))
        m_chances[m_coach->stageOf(position)] = m_coach->solveChances(position, progress);
}

void MatchCoach::learn(const GameType& type, const Match& match, const Progress& progress) {
    forEachPosition(type, match, [&](const Position& position) { learn(position, progress); });
}

bool MatchCoach::knows(const Position& position) const {
    const Coach::Stage stage = m_coach->stageOf(position);
    return stage == Coach::Stage::Early ||
           (m_chances.contains(stage) && m_chances.at(stage)->covers(position));
}

bool MatchCoach::knows(const GameType& type, const Match& match) const {
    bool knowsAll = true;
    forEachPosition(type, match, [&](const Position& position) { knowsAll = knowsAll && knows(position); });
    return knowsAll;
}

const WinChances* MatchCoach::ending(const Position& position) const {
    return m_coach->stageOf(position) == Coach::Stage::Ending ? m_chances.at(Coach::Stage::Ending).get()
                                                              : nullptr;
}

std::vector<double> MatchCoach::chances(const Position& position) const {
    const Coach::Stage stage = m_coach->stageOf(position);
    return stage == Coach::Stage::Early ? std::vector<double>() : m_chances.at(stage)->at(position);
}

std::vector<std::vector<double>> MatchCoach::swings(const GameType& type, const Match& match) const {
    std::vector<std::vector<double>> all;
    std::optional<std::size_t> lastMover;
    const Play replay(type, match, [&](const Position& before, int) {
        const std::size_t mover = before.turn().value().seat;
        if (std::exchange(lastMover, mover) != mover)
            all.push_back(chances(before));
    });
    all.push_back(chances(replay.position()));
    std::erase(all, std::vector<double>());
    return all;
}

Advice MatchCoach::advise(const Position& position) const {
    if (const WinChances* chances = ending(position)) {
        Advice toWin{winningScale(), rankToWin(*m_coach, *chances, position)};
        if (toWin.cost(toWin.ranking.back().action) > 0)
            return toWin;
    }
    return {m_coach->scale(), rankWithoutDetours(*m_coach, position), ending(position) != nullptr};
}

Coach::Explanation MatchCoach::explain(const Position& position, const Advice& advice) const {
    const int best = advice.ranking.front().action;
    return m_coach->explain(position, best, ending(position))
        .value_or(Coach::Explanation{m_coach->nameOf(best), describeRanking(*m_coach, advice.ranking)});
}

} // namespace parlour
