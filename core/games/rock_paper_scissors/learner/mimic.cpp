#include "core/games/rock_paper_scissors/learner/mimic.h"

#include <cmath>
#include <functional>
#include <numeric>

namespace parlour::learner {
namespace {

constexpr float loyalty = 0.9F; // how often they are taken to throw what their plan says
constexpr float favourMemory = 0.999F;
constexpr PerThrow firstFavour{0.5F, 0, 0}; // a plan is likeliest as it stands
constexpr float sharedFavour = 0.5F;        // of what one turn of a plan earns, for all three
// How a scoreboard's weight is learnt.
constexpr float boardRate = 0.3F;
constexpr float boardFirstEffort = 0.3F;
constexpr float boardEffortMemory = 0.998F;

float chanceOf(Arrow thrown, Arrow plan) {
    return (1 + 2 * loyalty * plan.dot(thrown)) / 3;
}

/// Near enough to e to a negative power, never quite 0, and many times quicker.
float roughExp(float power) {
    constexpr float floor = 12;
    constexpr int squarings = 5;
    float result = 1 + (positivePart(power + floor) - floor) / (1 << squarings);
    for (int squaring = 0; squaring < squarings; ++squaring)
        result *= result;
    return result;
}

} // namespace

Mimic::Mimic(std::size_t plans)
    : m_scoreboards{{true, 0.7F, 0.3F},   {true, 0.9F, 0.5F},  {true, 0.975F, 0.5F},
                    {true, 0.998F, 0.5F}, {false, 0.6F, 0.3F}, {false, 0.9F, 0.5F}} {
    for (Scoreboard& board : m_scoreboards)
        board.scores.resize(plans);
    m_favour.fill(std::vector<float>(plans));
    m_beliefs = m_favour;
}

Arrow Mimic::guess(const std::vector<Arrow>& plans) {
    std::vector<Arrow> scores(plans.size());
    for (const Scoreboard& board : m_scoreboards) {
        for (std::size_t plan = 0; plan < plans.size(); ++plan)
            scores[plan] += board.scores[plan] * board.weight;
    }
    float most = 0;
    for (int turn = 0; turn < 3; ++turn) {
        for (std::size_t plan = 0; plan < plans.size(); ++plan)
            m_beliefs[turn][plan] = firstFavour[turn] + m_favour[turn][plan] + scores[plan].along(turn);
        most = std::max(most, largestOf(m_beliefs[turn]));
    }
    float sum = 0;
    for (std::vector<float>& beliefs : m_beliefs) {
        for (float& belief : beliefs)
            belief = roughExp(belief - most);
        sum += std::reduce(beliefs.begin(), beliefs.end());
    }
    m_expected = {};
    for (std::size_t plan = 0; plan < plans.size(); ++plan) {
        for (std::vector<float>& beliefs : m_beliefs)
            beliefs[plan] *= 1 / sum;
        m_expected += plans[plan] * Arrow::sum({m_beliefs[0][plan], m_beliefs[1][plan], m_beliefs[2][plan]});
    }
    const auto chance = [&](int hand) { return chanceOf(Arrow::towards(hand), m_expected); };
    return opinionOf({chance(0), chance(1), chance(2)});
}

void Mimic::learn(const std::vector<Arrow>& plans, int theirs, int ours) {
    // By Bayes' rule, the throw moves each belief this far. That is also the slope to climb.
    const float surprise = 1 / chanceOf(Arrow::towards(theirs), m_expected);
    std::array<std::vector<float>, 3> moves = m_beliefs;
    for (int turn = 0; turn < 3; ++turn) {
        const Arrow unturned = Arrow::towards(theirs + 3 - turn);
        for (std::size_t plan = 0; plan < plans.size(); ++plan)
            moves[turn][plan] *= chanceOf(unturned, plans[plan]) * surprise - 1;
    }
    std::vector<Arrow> credits(plans.size());
    for (std::size_t plan = 0; plan < plans.size(); ++plan)
        credits[plan] = Arrow::sum({moves[0][plan], moves[1][plan], moves[2][plan]});
    for (int turn = 0; turn < 3; ++turn) { // who has a plan in one turn may well have it in all three
        for (std::size_t plan = 0; plan < plans.size(); ++plan)
            m_favour[turn][plan] = m_favour[turn][plan] * favourMemory + moves[turn][plan] +
                                   (moves[0][plan] + moves[1][plan] + moves[2][plan]) * sharedFavour + tiny.x;
    }

    const Arrow winning = (Arrow::towards(ours + 1) - Arrow::towards(ours + 2)) * (2.F / 3);
    for (Scoreboard& board : m_scoreboards) {
        const float slope =
            std::transform_reduce(credits.begin(), credits.end(), board.scores.begin(), 0.F, std::plus(),
                                  [](Arrow credit, Arrow score) { return credit.dot(score); });
        board.effort = board.effort * boardEffortMemory + slope * slope + tiny.x;
        board.weight += boardRate * slope / std::sqrt(board.effort + boardFirstEffort);
        const float memory = board.memory;
        // Scaled so that luck moves every scoreboard alike.
        const Arrow reward =
            (board.countsWins ? winning : Arrow::towards(theirs)) * std::sqrt(1 - memory * memory);
        for (std::size_t plan = 0; plan < plans.size(); ++plan)
            board.scores[plan] = board.scores[plan] * memory + reward * plans[plan].mirrored() + tiny;
    }
}

} // namespace parlour::learner
