#include "tests/learner/sparring.h"

#include <algorithm>
#include <map>

namespace parlour::test {
namespace {

/// Guesses the next of @p target, who plays against @p rival; −1 if it has no idea. Call it once a round.
using Guesser = std::function<int(const std::vector<int>& target, const std::vector<int>& rival)>;

/// Counts what followed the last few throws of each side.
Guesser frequencies(std::size_t ofTarget, std::size_t ofRival, double memory = 1, bool weighsGains = false) {
    return [=, counts = std::map<int, std::array<double, 3>>(),
            context = -1](const std::vector<int>& target, const std::vector<int>& rival) mutable {
        if (context >= 0) {
            for (double& count : counts[context])
                count *= memory;
            ++counts[context][target.back()];
        }
        if (target.size() < std::max<std::size_t>({ofTarget, ofRival, 1}))
            return -1;
        context = 0;
        for (std::size_t ago = 1; ago <= ofTarget + ofRival; ++ago)
            context = context * 3 + (ago <= ofTarget ? target[target.size() - ago]
                                                     : rival[rival.size() - (ago - ofTarget)]);
        std::array<double, 3> seen = counts[context];
        if (weighsGains)
            seen = {seen[0] - seen[2], seen[1] - seen[0], seen[2] - seen[1]};
        const auto [least, most] = std::minmax_element(seen.begin(), seen.end());
        return *least == *most ? -1 : static_cast<int>(most - seen.begin());
    };
}

/// Finds the longest earlier stretch, up to @p limit, that is like the latest rounds.
Guesser longestMatch(bool ofTarget, bool ofRival, int limit) {
    return [=, lengths = std::vector<int>()](const std::vector<int>& target,
                                             const std::vector<int>& rival) mutable {
        lengths.resize(target.size());
        std::size_t best = 0;
        for (std::size_t distance = 1; distance < target.size(); ++distance) {
            const std::size_t then = target.size() - 1 - distance;
            const bool same =
                (!ofTarget || target[then] == target.back()) && (!ofRival || rival[then] == rival.back());
            lengths[distance] = same ? std::min(lengths[distance] + 1, limit) : 0;
            best = lengths[distance] > lengths[best] ? distance : best;
        }
        return best == 0 ? -1 : target[target.size() - best];
    };
}

/// How a partner chooses among its guessers.
struct Temper {
    double memory = 1;          // of each one's score
    bool secondGuesses = false; // whether it also turns each on itself, and tries all three rotations
    int givesUpAt = 1'000'000;  // it plays at random while it is this far behind
    double noise = 0;
};

std::function<Throw(Bout&)> ensemble(const std::vector<Guesser>& guessers, Temper temper = {}) {
    return [temper, onOther = guessers, onSelf = guessers, plans = std::vector<int>(),
            scores = std::vector<double>()](Bout& bout) mutable {
        for (std::size_t plan = 0; plan < plans.size(); ++plan)
            scores[plan] = scores[plan] * temper.memory +
                           (plans[plan] < 0 ? 0 : (plans[plan] - bout.other.back() + 4) % 3 - 1);
        plans.clear();
        for (std::size_t index = 0; index < onOther.size(); ++index) {
            const int guess = onOther[index](bout.other, bout.own);
            const int ownGuess = temper.secondGuesses ? onSelf[index](bout.own, bout.other) : -1;
            for (int turn = 1; turn <= (temper.secondGuesses ? 3 : 1); ++turn) {
                plans.push_back(guess < 0 ? -1 : (guess + turn) % 3);
                if (temper.secondGuesses)
                    plans.push_back(ownGuess < 0 ? -1 : (ownGuess + turn) % 3);
            }
        }
        scores.resize(plans.size());
        const int plan = plans[std::max_element(scores.begin(), scores.end()) - scores.begin()];
        return noisy(bout, std::max(plan, 0), plan < 0 || bout.lead <= -temper.givesUpAt ? 1 : temper.noise);
    };
}

} // namespace

std::vector<Partner> predictors() {
    const std::vector<Guesser> counts{frequencies(0, 0), frequencies(1, 0), frequencies(2, 0),
                                      frequencies(1, 1), frequencies(0, 1, 0.9)};
    std::vector<Guesser> all{frequencies(0, 0), frequencies(0, 0, 0.9), frequencies(1, 1),
                             frequencies(2, 0, 0.9)};
    for (const int limit : {2, 20})
        all.insert(all.end(), {longestMatch(true, false, limit), longestMatch(false, true, limit),
                               longestMatch(true, true, limit)});
    const auto partner = [](const char* family, const char* name, const std::function<Throw(Bout&)>& play) {
        return Partner{family, name, Partner::Kind::Other, play};
    };
    return {
        partner("frequencies", "after your last", ensemble({frequencies(1, 0)})),
        partner("frequencies", "after your last two", ensemble({frequencies(2, 0, 1, true)})),
        partner("frequencies", "after two rounds, noisy", ensemble({frequencies(2, 2)}, {.noise = 0.3})),
        partner("frequencies", "forgetting slowly", ensemble({frequencies(2, 0, 0.95)})),
        partner("frequencies", "forgetting quickly", ensemble({frequencies(1, 1, 0.6, true)})),
        partner("history matchers", "your throws", ensemble({longestMatch(true, false, 30)})),
        partner("history matchers", "both, up to 4", ensemble({longestMatch(true, true, 4)})),
        partner("portfolios", "of counts", ensemble(counts)),
        partner("portfolios", "of everything, forgetful", ensemble(all, {.memory = 0.9})),
        partner("random when behind", "counts", ensemble({frequencies(3, 0)}, {.givesUpAt = 40})),
        partner("random when behind", "second-guessing", ensemble(all, {0.98, true, 10})),
        partner("second-guessers", "of counts", ensemble(counts, {0.95, true})),
        partner("second-guessers", "long memory", ensemble(all, {1, true})),
        partner("second-guessers", "short memory", ensemble(all, {0.85, true})),
    };
}

Partner stranger(std::uint64_t seed) {
    Random random(seed, 3);
    const auto oneOf = [&]<class Value>(std::initializer_list<Value> values) {
        return values.begin()[random.below(static_cast<int>(values.size()))];
    };
    std::vector<Guesser> guessers(oneOf({1, 1, 2, 4, 8}));
    for (Guesser& guesser : guessers) {
        const int view = random.below(3);
        const int depth = random.below(4);
        const double memory = oneOf({1.0, 1.0, 0.97, 0.85});
        const bool weighsGains = random.below(2) == 0;
        guesser = random.below(3) == 0
                      ? longestMatch(view != 1, view != 0, 3 << depth)
                      : frequencies(view == 1 ? 0 : depth, view == 0 ? 0 : depth, memory, weighsGains);
    }
    const Temper temper{oneOf({1.0, 0.99, 0.94, 0.8}), oneOf({false, false, true}),
                        oneOf({1000, 1000, 1000, 30}), oneOf({0.0, 0.0, 0.2})};
    return {"strangers", std::to_string(seed), Partner::Kind::Other, ensemble(guessers, temper)};
}

} // namespace parlour::test
