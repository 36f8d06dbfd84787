#pragma once

#include "core/games/rock_paper_scissors/learner/arrow.h"

#include <vector>

namespace parlour::learner {

/// Keeps up with an opponent who follows a noisy rule on the last round, plus an offset that moves on: by
/// chance, or when they have been losing. Counts trail such an opponent by several rounds at every move.
///
/// Each rule is a hidden Markov model whose noise and chances of moving are learnt along the way.
class Tracker {
public:
    Tracker();

    /// Takes in a round.
    void observe(int theirs, int ours);
    /// The log-odds of the next throw. They are even unless some rule has been doing better than luck.
    [[nodiscard]] Arrow guess() const;

private:
    static constexpr int depths = 8; // how many rounds down they can be told to be since the offset moved

    /// One case that may hold now, with the counts of the pasts that lead to it, each times its chance.
    struct Case {
        float chance = 0;
        float hits = 0;
        float misses = 0;
        std::array<float, depths> stays{};
        std::array<float, depths> moves{};

        void add(const Case& other, float share);
        [[nodiscard]] float hitRate() const;
    };
    using Cases = std::array<std::array<Case, depths>, 3>; // by offset and depth

    struct Rule {
        int origin; // see lastThrows()
        int step;   // by which the offset moves
        Cases cases{};
        int base = 0;
        float evidence = 0; // the log-odds of the recent throws, against luck
        PerThrow chances{1.F / 3, 1.F / 3, 1.F / 3};

        void observe(int theirs, int ours);
    };

    std::vector<Rule> m_rules;
};

} // namespace parlour::learner
