#include "tests/learner/sparring.h"

#include <algorithm>

namespace parlour::test {
namespace {

using Kind = Partner::Kind;
using Play = std::function<Throw(Bout&)>;
using Rule = std::function<int(const Bout&)>;

int last(const std::vector<int>& throws, std::size_t ago = 1) {
    return throws.size() < ago ? 0 : throws[throws.size() - ago];
}

std::array<int, 3> countsOf(const std::vector<int>& throws) {
    std::array<int, 3> counts{};
    for (const int hand : throws)
        ++counts[hand];
    return counts;
}

int commonest(const std::vector<int>& throws) {
    const auto counts = countsOf(throws);
    return static_cast<int>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

Play cycle(int length) {
    std::vector<int> throws(length);
    Random random(length);
    std::generate(throws.begin(), throws.end(), [&] { return random.below(3); });
    return [throws](Bout& bout) { return noisy(bout, throws[bout.own.size() % throws.size()]); };
}

Play follow(const Rule& rule, double noise = 0) {
    return [rule, noise](Bout& bout) { return noisy(bout, rule(bout), noise); };
}

/// Adds an offset to the rule, which moves on that often. When it does is luck, so even somebody who knows
/// the rule has to tell the offset from the throws, by Bayes' rule.
Play drift(const Rule& rule, double noise, double drifting) {
    return [=, offset = 0, belief = std::array<double, 3>{1, 0, 0}](Bout& bout) mutable {
        offset += bout.chance(drifting);
        const int base = rule(bout);
        Throw thrown = noisy(bout, base + offset, noise);
        std::array<double, 3> before{};
        for (int step = 0; step < 3; ++step) {
            before[step] = belief[step] * (1 - drifting) + belief[(step + 2) % 3] * drifting;
            thrown.chances[(base + step) % 3] = noise / 3 + (1 - noise) * before[step];
        }
        for (int step = 0; step < 3; ++step) {
            const double likelihood = noise / 3 + ((base + step) % 3 == thrown.hand ? 1 - noise : 0);
            belief[step] = before[step] * likelihood / thrown.chances[thrown.hand];
        }
        return thrown;
    };
}

/// Adds an offset to the rule, which moves on once it has fallen that far behind.
Play shift(const Rule& rule, double noise, int patience) {
    return [=, offset = 0, mark = 0](Bout& bout) mutable {
        mark = std::max(mark, bout.lead);
        if (bout.lead <= mark - patience) {
            ++offset;
            mark = bout.lead;
        }
        return noisy(bout, rule(bout) + offset, noise);
    };
}

Play avoidRepeats(double repeating) {
    return [repeating](Bout& bout) {
        std::array<double, 3> chances{};
        chances.fill((1 - repeating) / 2);
        chances[last(bout.own)] = repeating;
        return draw(bout, chances);
    };
}

Throw balanceCounts(Bout& bout) {
    const auto counts = countsOf(bout.own);
    const int least = *std::min_element(counts.begin(), counts.end());
    const auto rarest = static_cast<double>(std::count(counts.begin(), counts.end(), least));
    std::array<double, 3> chances{};
    for (int hand = 0; hand < 3; ++hand)
        chances[hand] = 0.1 + (counts[hand] == least ? 0.7 / rarest : 0);
    return draw(bout, chances);
}

} // namespace

std::vector<Partner> ruleFollowers() {
    const Rule own = [](const Bout& bout) { return last(bout.own); };
    const Rule other = [](const Bout& bout) { return last(bout.other); };
    const Rule sum = [](const Bout& bout) { return last(bout.own) + last(bout.other); };
    const Rule winStay = [](const Bout& bout) {
        return last(bout.own) + (last(bout.own) == (last(bout.other) + 1) % 3 ? 0 : 1);
    };
    const Play everyOther = [](Bout& bout) {
        return noisy(bout, last(bout.own) + bout.rounds(), bout.rounds() % 2);
    };
    return {
        {"uniform", "random", Kind::Uniform, follow(own, 1)},
        {"constant and biased", "always rock", Kind::Cycle, follow([](const Bout&) { return 0; })},
        {"constant and biased", "20-20-60", Kind::NoisyRule,
         [](Bout& bout) {
             return draw(bout, {0.2, 0.2, 0.6});
         }},
        {"constant and biased", "50-40-10", Kind::NoisyRule,
         [](Bout& bout) {
             return draw(bout, {0.5, 0.4, 0.1});
         }},
        {"cycles", "rotation", Kind::Cycle, follow([](const Bout& bout) { return bout.rounds(); })},
        {"cycles", "of 7", Kind::Cycle, cycle(7)},
        {"cycles", "of 23", Kind::Cycle, cycle(23)},
        {"cycles", "of 81", Kind::Cycle, cycle(81)},
        {"long sequences", "of 300", Kind::Other, cycle(300)},
        {"long sequences", "of 1,000", Kind::Other, cycle(1000)},
        {"repeat-avoiders", "never repeats", Kind::NoisyRule, avoidRepeats(0)},
        {"repeat-avoiders", "seldom repeats", Kind::NoisyRule, avoidRepeats(0.12)},
        {"count-balancers", "plays its rarest", Kind::NoisyRule, balanceCounts},
        {"beat-yours", "last", Kind::Cycle, follow([](const Bout& bout) { return last(bout.other) + 1; })},
        {"beat-yours", "commonest", Kind::Cycle,
         follow([](const Bout& bout) { return commonest(bout.other) + 1; })},
        {"noisy rules", "copies you", Kind::NoisyRule, follow(other, 0.5)},
        {"noisy rules", "win-stay, lose-shift", Kind::NoisyRule, follow(winStay, 0.4)},
        {"noisy rules", "your last but one", Kind::NoisyRule,
         follow([](const Bout& bout) { return last(bout.other, 2) + 1; }, 0.4)},
        {"noisy rules", "every other round", Kind::NoisyRule, everyOther},
        {"drifting rules", "on your last", Kind::NoisyRule, drift(other, 0.4, 0.01)},
        {"drifting rules", "on both last", Kind::NoisyRule, drift(sum, 0.4, 0.01)},
        {"drifting rules", "quickly, on your last", Kind::NoisyRule, drift(other, 0.5, 0.1)},
        {"drifting rules", "quickly, on both last", Kind::NoisyRule, drift(sum, 0.5, 0.05)},
        {"shifting rules", "on its last, when 40 down", Kind::NoisyRule, shift(own, 0.3, 40)},
        {"shifting rules", "on both last, when 40 down", Kind::NoisyRule, shift(sum, 0.3, 40)},
        {"shifting rules", "on your last, when 4 down", Kind::NoisyRule, shift(other, 0.3, 4)},
    };
}

} // namespace parlour::test
