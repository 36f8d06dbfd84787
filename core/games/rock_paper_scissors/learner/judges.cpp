#include "core/games/rock_paper_scissors/learner/judges.h"

#include <algorithm>
#include <cmath>

namespace parlour::learner {
namespace {

/// Keeps fading numbers out of the denormal range, where arithmetic is a hundred times slower.
constexpr Arrow floor{1e-12F, 1e-12F};

constexpr float effortMemory = 0.995F; // so that a Blender's steps never shrink to nothing
constexpr float firstEffort = 23;      // and are never huge at first
constexpr float doubt = 0.8F;          // rounds of no fit that every guess starts with
constexpr float evidenceOfLuck = 8;    // about what the best of hundreds of useless guesses shows

} // namespace

PerThrow chancesOf(Arrow opinion) {
    PerThrow chances{opinion.along(0), opinion.along(1), opinion.along(2)};
    const float most = std::max({chances[0], chances[1], chances[2]});
    float sum = 0;
    for (float& chance : chances)
        sum += chance = std::exp(std::max(chance - most, -15.F));
    return {chances[0] / sum, chances[1] / sum, chances[2] / sum};
}

Blender::Blender(std::vector<Arrow> weights, float rate, float forgetting)
    : m_weights(std::move(weights)), m_rate(rate), m_forgetting(forgetting) {}

Arrow Blender::guess(const std::vector<Arrow>& guesses) {
    Arrow sum;
    for (std::size_t index = 0; index < guesses.size(); ++index)
        sum = sum + m_weights[index] * guesses[index];
    return m_opinion = sum;
}

void Blender::learn(const std::vector<Arrow>& guesses, int thrown) {
    const Arrow error = Arrow::towards(thrown) + Arrow::sum(chancesOf(m_opinion)) * -1;
    float energy = 0;
    for (const Arrow guess : guesses)
        energy += guess.energy();
    m_effort = m_effort * effortMemory + error.energy() * energy;
    const Arrow step = error * (m_rate / std::sqrt(m_effort + firstEffort));
    const float kept = 1 - m_forgetting;
    for (std::size_t index = 0; index < guesses.size(); ++index)
        m_weights[index] = m_weights[index] * kept + step * guesses[index].mirrored() + floor;
}

Arrow Follower::guess(const std::vector<Arrow>& guesses) const {
    std::size_t best = 0;
    float evidence = 0;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        if (m_fits[index].energy() > evidence * (m_energies[index] + doubt)) {
            evidence = m_fits[index].energy() / (m_energies[index] + doubt);
            best = index;
        }
    }
    return m_fits[best] * guesses[best] *
           (evidence / (evidence + evidenceOfLuck) / (m_energies[best] + doubt));
}

void Follower::learn(const std::vector<Arrow>& guesses, int thrown) {
    const Arrow truth = Arrow::towards(thrown);
    const float memory = m_memory;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        m_fits[index] = m_fits[index] * memory + truth * guesses[index].mirrored() + floor;
        m_energies[index] = m_energies[index] * memory + guesses[index].energy() + floor.x;
    }
}

} // namespace parlour::learner
