#pragma once

#include "core/games/rock_paper_scissors/learner/arrow.h"

#include <vector>

/// @file
/// Three ways to make one guess of many. Each is asked for its guess, and then told the throw that came.

namespace parlour::learner {

/// The chance of each throw, if @p opinion is a sum of log-odds.
PerThrow chancesOf(Arrow opinion);

/// Blends all the guesses by online logistic regression. It finds what many weak guesses know together.
class Blender {
public:
    /// Its steps start at @p rate and shrink, but never forget less than the share @p forgetting a round.
    /// A weight's steps grow with its length by @p boldness, since few of the guesses matter.
    Blender(std::size_t guesses, float rate, float forgetting, float boldness);

    /// The log-odds of the next throw.
    Arrow guess(const std::vector<Arrow>& guesses);
    /// @p guesses are those of the last guess().
    void learn(const std::vector<Arrow>& guesses, int thrown);

private:
    std::vector<Arrow> m_weights;
    float m_rate;
    float m_forgetting;
    float m_boldness;
    std::vector<float> m_paces; // of each weight; kept only to spare an allocation a round
    float m_effort = 0;
    Arrow m_opinion;
};

/// Follows the one guess that has fitted best of late. It finds a guess that is exactly right within a few
/// rounds, where a Blender needs dozens.
class Follower {
public:
    /// A round counts @p memory times as much as the one after it.
    Follower(std::size_t guesses, float memory)
        : m_fits(guesses), m_energies(guesses), m_evidence(guesses), m_memory(memory) {}

    /// The best guess, turned as it has fitted, and the longer the less luck could explain that.
    [[nodiscard]] Arrow guess(const std::vector<Arrow>& guesses) const;
    /// @p guesses are those of the last guess().
    void learn(const std::vector<Arrow>& guesses, int thrown);

private:
    std::vector<Arrow> m_fits;
    std::vector<float> m_energies;
    std::vector<float> m_evidence;
    std::size_t m_best = 0;
    float m_memory;
};

/// Weighs a few opinions that overlap, by logistic regression with a Kalman filter. Knowing how they overlap,
/// it settles in far fewer rounds than a Blender, at a cost that grows with the square of their number.
class Chair {
public:
    /// It starts with that much trust in each opinion.
    explicit Chair(std::vector<float> trust);

    /// The log-odds of the next throw.
    [[nodiscard]] Arrow guess(const std::vector<Arrow>& opinions) const;
    /// @p opinions are those of the last guess().
    void learn(const std::vector<Arrow>& opinions, int thrown);

private:
    /// For each weight, its covariance with the whole guess in that direction.
    [[nodiscard]] std::vector<float> spread(const std::vector<Arrow>& opinions, Arrow direction) const;

    std::vector<float> m_weights;
    std::vector<std::vector<float>> m_covariance;
};

} // namespace parlour::learner
