#include "core/games/rock_paper_scissors/rival.h"

#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "core/text/utc_time.h"

#include <algorithm>

namespace parlour {
namespace {

std::vector<StoredMatch> lastRounds(const HistoryStore& history, const std::string& playerId, Recent recent) {
    std::vector<StoredMatch> rounds;
    for (const std::string& opponent : {randomOpponent, learningOpponent}) {
        for (StoredMatch& round : history.latest(playerId, rockPaperScissorsType().id, opponent, recent))
            rounds.push_back(std::move(round));
    }
    std::sort(rounds.begin(), rounds.end(),
              [](const StoredMatch& left, const StoredMatch& right) { return left.key < right.key; });
    return rounds;
}

template <class Item>
void keepTheLast(std::vector<Item>& items) {
    items.erase(items.begin(),
                items.end() - std::min<std::ptrdiff_t>(std::ssize(items), Learner::roundsRemembered));
}

} // namespace

Rival::Rival(const HistoryStore& history, const std::string& playerId) {
    for (StoredMatch& round : lastRounds(history, playerId, {currentTime(), Learner::roundsRemembered})) {
        if (!round.isForgotten)
            m_remembered.push_back(roundOf(round.match));
        m_rounds.push_back(std::move(round.match));
    }
    keepTheLast(m_rounds);
    keepTheLast(m_remembered);
}

const Learner& Rival::learner() {
    if (!m_learner) {
        m_learner.emplace();
        for (const Round round : m_remembered)
            m_learner->observe(round);
    }
    return *m_learner;
}

Hand Rival::pick(const std::string& opponent, Random& random) {
    return opponent == learningOpponent ? learner().pick(random) : randomHand(random);
}

void Rival::observe(const Match& round) {
    m_rounds.push_back(round);
    m_remembered.push_back(roundOf(round));
    if (m_learner)
        m_learner->observe(m_remembered.back());
    keepTheLast(m_rounds);
    keepTheLast(m_remembered);
}

void Rival::forget(HistoryStore history, const std::string& playerId) {
    const Recent last{.until = std::numeric_limits<std::int64_t>::max(), .count = 1};
    if (const std::vector<StoredMatch> rounds = lastRounds(history, playerId, last); !rounds.empty())
        history.forget(playerId, rockPaperScissorsType().id, rounds.back().key);
}

} // namespace parlour
