#include "core/games/rock_paper_scissors/learner/judges.h"

#include <algorithm>
#include <cmath>

namespace parlour::learner {
namespace {

constexpr float effortMemory = 0.995F; // so that a Blender's steps never shrink to nothing
constexpr float firstEffort = 23;      // and are never huge at first
constexpr float idleRounds = 0.8F;     // rounds of no fit that every guess starts with
constexpr float evidenceOfLuck = 8;    // about what the best of hundreds of useless guesses shows
constexpr float turning = 0.2F;        // a guess is likelier to be right as it stands than turned
constexpr float firstVariance = 0.05F; // of a Chair's weight
constexpr float wander = 0.0002F;      // added to that variance each round
constexpr float leastLogOdds = -15;    // so that no throw is ever ruled out
constexpr float unturnedBonus = 0.8F;  // the extra evidence of a guess that fits as it stands
constexpr float leastCurvature = 0.05F;

} // namespace

PerThrow chancesOf(Arrow opinion) {
    PerThrow chances{opinion.along(0), opinion.along(1), opinion.along(2)};
    const float most = std::max({chances[0], chances[1], chances[2]});
    float sum = 0;
    for (float& chance : chances)
        sum += chance = std::exp(std::max(chance - most, leastLogOdds));
    return {chances[0] / sum, chances[1] / sum, chances[2] / sum};
}

Blender::Blender(std::size_t guesses, float rate, float forgetting, float boldness)
    : m_weights(guesses), m_rate(rate), m_forgetting(forgetting), m_boldness(boldness), m_paces(guesses) {}

Arrow Blender::guess(const std::vector<Arrow>& guesses) {
    Arrow sum;
    for (std::size_t index = 0; index < guesses.size(); ++index)
        sum += m_weights[index] * guesses[index];
    return m_opinion = sum;
}

void Blender::learn(const std::vector<Arrow>& guesses, int thrown) {
    const Arrow error = Arrow::towards(thrown) - Arrow::sum(chancesOf(m_opinion));
    float energy = 0;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        m_paces[index] = 1 + m_boldness * (std::abs(m_weights[index].x) + std::abs(m_weights[index].y));
        energy += guesses[index].energy() * m_paces[index];
    }
    m_effort = m_effort * effortMemory + error.energy() * energy;
    const Arrow step = error * (m_rate / std::sqrt(m_effort + firstEffort));
    const float kept = 1 - m_forgetting;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const Arrow change = step * guesses[index].mirrored() * m_paces[index];
        m_weights[index] = m_weights[index] * kept + Arrow{change.x, change.y * turning} + tiny;
    }
}

Arrow Follower::guess(const std::vector<Arrow>& guesses) const {
    const float evidence = m_evidence[m_best];
    return m_fits[m_best] * guesses[m_best] *
           (evidence / (evidence + evidenceOfLuck) / (m_energies[m_best] + idleRounds));
}

void Follower::learn(const std::vector<Arrow>& guesses, int thrown) {
    const Arrow truth = Arrow::towards(thrown);
    const float memory = m_memory;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        m_fits[index] = m_fits[index] * memory + truth * guesses[index].mirrored() + tiny;
        m_energies[index] = m_energies[index] * memory + guesses[index].energy() + tiny.x;
        const float unturned = positivePart(m_fits[index].x);
        m_evidence[index] =
            (m_fits[index].energy() + unturned * unturned * unturnedBonus) / (m_energies[index] + idleRounds);
    }
    m_best = std::ranges::find(m_evidence, largestOf(m_evidence)) - m_evidence.begin();
}

Chair::Chair(std::vector<float> trust)
    : m_weights(std::move(trust)), m_covariance(m_weights.size(), std::vector<float>(m_weights.size())) {
    for (std::size_t index = 0; index < m_weights.size(); ++index)
        m_covariance[index][index] = firstVariance;
}

Arrow Chair::guess(const std::vector<Arrow>& opinions) const {
    Arrow sum;
    for (std::size_t index = 0; index < opinions.size(); ++index)
        sum += opinions[index] * m_weights[index];
    return sum;
}

std::vector<float> Chair::spread(const std::vector<Arrow>& opinions, Arrow direction) const {
    std::vector<float> spreads(opinions.size());
    for (std::size_t row = 0; row < opinions.size(); ++row) {
        for (std::size_t column = 0; column < opinions.size(); ++column)
            spreads[row] += m_covariance[row][column] * opinions[column].dot(direction);
    }
    return spreads;
}

void Chair::learn(const std::vector<Arrow>& opinions, int thrown) {
    const Arrow expected = Arrow::sum(chancesOf(guess(opinions)));
    const float curvature = (1 - expected.energy()) / 2 + leastCurvature;
    for (const Arrow axis : {Arrow{1, 0}, Arrow{0, 1}}) {
        const std::vector<float> spreads = spread(opinions, axis);
        float variance = 1 / curvature;
        for (std::size_t row = 0; row < opinions.size(); ++row)
            variance += spreads[row] * opinions[row].dot(axis);
        for (std::size_t row = 0; row < opinions.size(); ++row) {
            for (std::size_t column = 0; column < opinions.size(); ++column)
                m_covariance[row][column] -= spreads[row] * spreads[column] / variance;
        }
    }
    const std::vector<float> steps = spread(opinions, Arrow::towards(thrown) - expected);
    for (std::size_t row = 0; row < opinions.size(); ++row) {
        m_weights[row] += steps[row];
        // Capped, or an opinion that has long been silent would be trusted wildly when it next speaks.
        if (m_covariance[row][row] < 2 * firstVariance)
            m_covariance[row][row] += wander;
    }
}

} // namespace parlour::learner
