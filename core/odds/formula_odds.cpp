#include "core/odds/formula_odds.h"

#include "core/chance/random.h"
#include "core/odds/combining.h"

#include <cmath>
#include <numeric>

namespace parlour {
namespace {

using Again = Pool::Again;

Notation notationOf(const Pool& pool) {
    return {{pool.dice}, 0, pool.dice.die};
}

/// One die of @p pool, when all its throws are done.
Distribution oddsOfDie(const Pool& pool) {
    const std::vector<int>& faces = pool.dice.faces;
    const auto sides = static_cast<long>(faces.size());
    const auto goOn =
        static_cast<long>(std::ranges::count_if(faces, [&](int face) { return pool.goesOn(face, 1); }));
    const int mostThrows = pool.again == Again::Explode      ? 1 + Pool::mostExplosions
                           : pool.again == Again::RerollOnce ? 2
                                                             : 1;
    Ways ways;
    for (int throws = 1; throws <= mostThrows; ++throws) {
        const mpz_class each = power(goOn, throws - 1) * power(sides, mostThrows - throws);
        const std::int64_t before =
            pool.again == Again::Explode ? std::int64_t{throws - 1} * faces.back() : 0;
        for (const int face : faces) {
            if (!pool.goesOn(face, throws))
                ways[before + face] += each;
        }
    }
    return toDistribution(std::move(ways));
}

Distribution scoresOf(const Pool& pool, const Distribution& die) {
    Ways ways;
    for (std::size_t at = 0; at < die.totals.size(); ++at)
        ways[pool.scoreOf(die.totals[at])] += die.ways[at];
    return toDistribution(std::move(ways));
}

// Goes through the values from the best, deciding how many dice show each, until enough have been kept.
Distribution oddsOfKept(const Pool& pool, const Distribution& die, const Progress& progress) {
    const int keep = pool.dice.keep;
    std::vector<Ways> byKept(keep);
    byKept[0][0] = 1;
    Ways done;
    mpz_class worse = die.outOf;
    for (std::size_t rank = 0; rank < die.totals.size(); ++rank) {
        const std::size_t at = pool.dice.keepsHighest ? die.totals.size() - 1 - rank : rank;
        const std::int64_t score = pool.scoreOf(die.totals[at]);
        worse -= die.ways[at];
        for (int kept = keep - 1; kept >= 0; --kept) {
            progress.checkStop();
            const int left = pool.dice.count - kept;
            mpz_class enough = power(worse + die.ways[at], left) - power(worse, left);
            for (int more = 1; kept + more < keep; ++more) {
                const mpz_class chosen = choose(left, more) * power(die.ways[at], more);
                enough -= chosen * power(worse, left - more);
                for (const auto& [sum, ways] : byKept[kept])
                    byKept[kept + more][sum + more * score] += ways * chosen;
            }
            for (const auto& [sum, ways] : byKept[kept])
                done[sum + (keep - kept) * score] += ways * enough;
        }
    }
    return toDistribution(std::move(done));
}

Distribution oddsOf(const Pool& pool, const Progress& progress) {
    if (pool.isPlain())
        return exactOdds(notationOf(pool), progress);
    const Distribution die = oddsOfDie(pool);
    if (pool.dice.keep == 0)
        return toDistribution({{0, power(die.outOf, pool.dice.count)}});
    return pool.dice.keep < pool.dice.count
               ? oddsOfKept(pool, die, progress)
               : repeat(Operator::Add, scoresOf(pool, die), pool.dice.count, progress);
}

Extent extentOf(const Pool& pool) {
    const Distribution die = oddsOfDie(pool);
    const Extent score = Extent::of(scoresOf(pool, die));
    const double keep = pool.dice.keep;
    if (!pool.isPlain() && keep == pool.dice.count && keep > 0)
        return repeat(Operator::Add, score, pool.dice.count, {});
    const Bounds bounds = boundsOf(pool);
    const double bits = score.bits * pool.dice.count;
    const double results = std::min({bounds.highest - bounds.lowest + 1, std::pow(score.results, keep),
                                     std::pow(keep + 1, score.results - 1)});
    const double steps =
        static_cast<double>(die.totals.size()) * keep * (keep + 1) / 2 *
        (results / 4 * stepsToFile(score.bits * keep, bits / (keep + 1)) + 3 * stepsToFile(bits, bits));
    return {bounds, results, bits, pool.isPlain() ? exactOddsSteps(notationOf(pool)) : steps};
}

using Batch = std::vector<std::int64_t>;

Batch rollBatch(const Pool& pool, Random& random, std::size_t trials) {
    // Only the face that stands matters, so a reroll draws among those.
    std::vector<int> faces = pool.dice.faces;
    std::erase_if(faces, [&](int face) { return pool.again == Again::Reroll && pool.rerolled.passes(face); });
    Batch totals(trials);
    Batch values(pool.dice.count);
    const auto firstKept = pool.dice.keepsHighest ? values.end() - pool.dice.keep : values.begin();
    for (std::int64_t& total : totals) {
        for (std::int64_t& value : values) {
            value = 0;
            for (int throws = 1, face = 0; throws == 1 || pool.goesOn(face, throws - 1); ++throws) {
                face = faces[random.below(static_cast<int>(faces.size()))];
                value = face + (pool.again == Again::Explode ? value : 0);
            }
        }
        if (pool.dice.keep < pool.dice.count)
            std::ranges::nth_element(values, pool.dice.keepsHighest ? firstKept : firstKept + pool.dice.keep);
        for (auto value = firstKept; value != firstKept + pool.dice.keep; ++value)
            total += pool.scoreOf(*value);
    }
    return totals;
}

} // namespace

double exactOddsSteps(const Formula& dice) {
    if (const std::optional<Notation> sum = dice.asSum())
        return exactOddsSteps(*sum);
    return dice
        .evaluate(
            extentOf,
            [](std::int64_t number) {
                return Extent::of(toDistribution({{number, 1}}));
            },
            [](Operator how, const Extent& left, const Extent& right) {
                return combine(how, left, right, {});
            })
        .allSteps();
}

Distribution exactOdds(const Formula& dice, const Progress& progress) {
    if (const std::optional<Notation> sum = dice.asSum())
        return exactOdds(*sum, progress);
    checkSteps(exactOddsSteps(dice), Message::verbatim(dice.text));
    return dice.evaluate([&](const Pool& pool) { return oddsOf(pool, progress); },
                         [](std::int64_t number) {
                             return toDistribution({{number, 1}});
                         },
                         [&](Operator how, const Distribution& left, const Distribution& right) {
                             return combine(how, left, right, progress);
                         });
}

Tally simulate(const Formula& dice, const Simulation& run, const Progress& progress) {
    if (const std::optional<Notation> sum = dice.asSum())
        return simulate(*sum, run, progress);
    const auto fill = [&dice](Random& random, Batch& totals) {
        totals = dice.evaluate([&](const Pool& pool) { return rollBatch(pool, random, totals.size()); },
                               [&](std::int64_t number) { return Batch(totals.size(), number); },
                               [](Operator how, Batch left, const Batch& right) {
                                   for (std::size_t at = 0; at < left.size(); ++at)
                                       left[at] = apply(how, left[at], right[at]);
                                   return left;
                               });
    };
    const Bounds bounds = dice.bounds();
    return simulate(Trials{Message::verbatim(dice.text),
                           {std::llround(bounds.lowest), std::llround(bounds.highest)},
                           dice.diceCount() + static_cast<int>(dice.steps.size()),
                           fill},
                    run, progress);
}

} // namespace parlour
