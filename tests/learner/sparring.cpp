#include "tests/learner/sparring.h"

#include "core/games/rock_paper_scissors/learner/learner.h"

#include <algorithm>
#include <cmath>

namespace parlour::test {

Throw draw(Bout& bout, const std::array<double, 3>& chances) {
    const double luck = bout.random.below(1'000'000) / 1e6;
    return {luck < chances[0] ? 0 : luck < chances[0] + chances[1] ? 1 : 2, chances};
}

Throw noisy(Bout& bout, int hand, double noise) {
    std::array<double, 3> chances{noise / 3, noise / 3, noise / 3};
    chances[hand % 3] += 1 - noise;
    return draw(bout, chances);
}

bool meetsTarget(const Partner& partner, const Sparring& result) {
    if (partner.kind == Partner::Kind::Cycle || partner.kind == Partner::Kind::NoisyRule)
        return result.score >= result.bestScore * (partner.kind == Partner::Kind::Cycle ? 0.9 : 0.8);
    return result.score > -3 * result.noise &&
           (partner.kind != Partner::Kind::Uniform || result.score < 3 * result.noise);
}

Sparring spar(const Partner& partner, int matches, std::uint64_t seed) {
    constexpr int throws = 1000;
    Sparring result{0, 0, std::sqrt(2.0 / 3 * throws / matches)};
    for (int match = 0; match < matches; ++match) {
        auto play = partner.play;
        Bout bout{{}, {}, 0, Random(seed + match, 1)};
        Random random(seed + match, 2);
        Learner learner;
        while (bout.rounds() < throws) {
            const Hand pick = learner.pick(random);
            const auto [hand, chances] = play(bout);
            learner.observe({allHands[hand], pick});
            bout.own.push_back(hand);
            bout.other.push_back(static_cast<int>(pick) - 1);
            bout.lead += (hand - bout.other.back() + 4) % 3 - 1;
            result.bestScore +=
                std::max({chances[2] - chances[1], chances[0] - chances[2], chances[1] - chances[0]}) /
                matches;
        }
        result.score -= 1.0 * bout.lead / matches;
    }
    return result;
}

} // namespace parlour::test
