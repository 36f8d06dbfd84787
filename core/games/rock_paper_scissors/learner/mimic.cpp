#include "core/games/rock_paper_scissors/learner/mimic.h"

#include <algorithm>
#include <cmath>

namespace parlour::learner {
namespace {

// The first scoreboards hold what a plan would have won, and the rest how well it matched their throws.
constexpr std::array memories{0.7F, 0.9F, 0.975F, 0.998F, 0.6F, 0.9F};
constexpr std::size_t boardsOfWins = 4;
constexpr float loyalty = 0.9F; // how often they are taken to throw what their plan says
constexpr PerThrow firstFavour{0.5F, 0, 0};

float chanceOf(int hand, Arrow plan) {
    return (1 + 2 * loyalty * plan.along(hand)) / 3;
}

} // namespace

Arrow Mimic::guess(const std::vector<Arrow>& plans) {
    float most = -1e9F;
    for (Record& record : m_records) {
        Arrow score;
        for (std::size_t board = 0; board < scoreboards; ++board)
            score += record.scores[board] * m_weights[board];
        for (int turn = 0; turn < 3; ++turn) {
            record.belief[turn] = firstFavour[turn] + record.favour[turn] + score.along(turn);
            most = std::max(most, record.belief[turn]);
        }
    }
    float sum = 0;
    for (Record& record : m_records) {
        for (float& belief : record.belief)
            sum += belief = belief < most - 12 ? 0 : std::exp(belief - most);
    }
    m_expected = {};
    for (std::size_t plan = 0; plan < plans.size(); ++plan) {
        for (float& belief : m_records[plan].belief)
            belief *= 1 / sum;
        m_expected += plans[plan] * Arrow::sum(m_records[plan].belief);
    }
    return opinionOf({chanceOf(0, m_expected), chanceOf(1, m_expected), chanceOf(2, m_expected)});
}

void Mimic::learn(const std::vector<Arrow>& plans, int theirs, int ours) {
    const Arrow winning = (Arrow::towards(ours + 1) - Arrow::towards(ours + 2)) * (1 / 1.5F);
    std::array<Arrow, scoreboards> rewards{};
    for (std::size_t board = 0; board < scoreboards; ++board) // scaled so that luck moves every board alike
        rewards[board] = (board < boardsOfWins ? winning : Arrow::towards(theirs)) *
                         std::sqrt(1 - memories[board] * memories[board]);

    const float surprise = 1 / chanceOf(theirs, m_expected);
    std::array<float, scoreboards> slopes{};
    for (std::size_t plan = 0; plan < plans.size(); ++plan) {
        auto& [scores, favour, belief] = m_records[plan];
        PerThrow credit{}; // how far the throw moved the belief, by Bayes' rule
        for (int turn = 0; turn < 3; ++turn)
            credit[turn] = belief[turn] * (chanceOf(theirs + 3 - turn, plans[plan]) * surprise - 1);
        const float shared = (credit[0] + credit[1] + credit[2]) * 0.5F;
        for (int turn = 0; turn < 3; ++turn)
            favour[turn] = favour[turn] * 0.999F + credit[turn] + shared + tiny.x;
        for (std::size_t board = 0; board < scoreboards; ++board) {
            slopes[board] += scores[board].dot(Arrow::sum(credit));
            scores[board] = scores[board] * memories[board] + rewards[board] * plans[plan].mirrored() + tiny;
        }
    }
    for (std::size_t board = 0; board < scoreboards; ++board) {
        m_efforts[board] = m_efforts[board] * 0.998F + slopes[board] * slopes[board] + tiny.x;
        m_weights[board] += 0.3F * slopes[board] / std::sqrt(m_efforts[board] + 0.3F);
    }
}

} // namespace parlour::learner
