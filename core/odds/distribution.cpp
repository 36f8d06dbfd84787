#include "core/odds/distribution.h"

#include "core/odds/combining.h"
#include "core/odds/formula_odds.h"
#include "core/odds/polynomial.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlour {
namespace {

/// A term turned so that it keeps its highest dice, with scores from 0 and no common factor.
struct Part {
    Sides die;
    std::int64_t stride = 0; // what one of those scores is worth; 0 if the term's total never varies
    int count = 0;
    int keep = 0;
    bool reversed = false;

    explicit Part(const DiceTerm& term)
        : count(term.count), keep(term.keep), reversed(term.keepsHighest != (term.sign > 0)) {
        for (const int face : term.faces)
            stride = keep == 0 ? 0 : std::gcd(stride, face - term.faces.front());
        for (const int face : term.faces)
            ++die[stride == 0
                      ? 0
                      : (term.keepsHighest ? face - term.faces.front() : term.faces.back() - face) / stride];
        if (stride == 0)
            keep = count;
    }

    [[nodiscard]] Polynomial ways(const Progress& progress) const {
        Polynomial result =
            keep == count ? sumOfDice(die, count, progress) : highestDice(die, count, keep, progress);
        if (reversed)
            std::reverse(result.begin(), result.end());
        return result;
    }
};

/// The largest number that divides every difference between two totals.
std::int64_t strideOf(const Notation& dice) {
    std::int64_t stride = 0;
    for (const DiceTerm& term : dice.terms)
        stride = std::gcd(stride, Part(term).stride);
    return std::max<std::int64_t>(stride, 1);
}

/// The sum of ways × (total − lowest)^order.
mpz_class moment(const Distribution& odds, int order) {
    mpz_class sum;
    for (std::size_t at = 0; at < odds.totals.size(); ++at) {
        sum += odds.ways[at] * power(toBig(odds.totals[at] - odds.totals.front()), order);
    }
    return sum;
}

} // namespace

mpz_class Distribution::waysBetween(std::int64_t lowest, std::int64_t highest) const {
    mpz_class sum;
    for (auto at = std::lower_bound(totals.begin(), totals.end(), lowest);
         at != totals.end() && *at <= highest; ++at)
        sum += ways[static_cast<std::size_t>(at - totals.begin())];
    return sum;
}

double Distribution::mean() const {
    return ratio(moment(*this, 1) + toBig(totals.front()) * outOf, outOf);
}

double Distribution::standardDeviation() const {
    const mpz_class first = moment(*this, 1);
    return std::sqrt(ratio(moment(*this, 2) * outOf - first * first, outOf * outOf));
}

double exactOddsSteps(const Notation& dice) {
    // Measured against the plain multiply-and-add that makes one step.
    constexpr double operationOverhead = 12;
    constexpr double stepsToMultiply = 130;
    constexpr double stepsToPrint = 110;
    constexpr double stepsToHold = 150;

    const std::int64_t stride = strideOf(dice);
    double steps = 0;
    double bits = 0;
    double length = 1;
    double possible = 1; // a bound on how many totals can happen, where faces lie far apart
    for (const DiceTerm& term : dice.terms) {
        const Part part(term);
        const double termBits = term.count * std::log2(static_cast<double>(term.faces.size()));
        steps += (termBits / 64 + operationOverhead) * (part.keep == part.count
                                                            ? sumOfDiceOperations(part.die, part.count)
                                                            : highestDiceOperations(part.die, part.keep));
        bits += termBits;
        const std::int64_t span = part.keep * part.die.rbegin()->first * part.stride / stride;
        length += static_cast<double>(span);
        possible =
            std::min(length, possible * std::pow(part.keep + 1.0, static_cast<double>(part.die.size() - 1)));
        if (dice.terms.size() > 1)
            steps += length * (bits / 64 + 1) * stepsToMultiply;
    }
    return steps + length * stepsToHold + possible * (bits / 64 + 4) * stepsToPrint;
}

Distribution exactOdds(const Notation& dice, const Progress& progress) {
    checkSteps(exactOddsSteps(dice), Message::verbatim(dice.text));
    const std::int64_t stride = strideOf(dice);
    Distribution odds{{}, {}, 1};
    Polynomial ways{1};
    for (const DiceTerm& term : dice.terms) {
        const Part part(term);
        for (int die = 0; die < term.count; ++die)
            odds.outOf *= static_cast<long>(term.faces.size());
        if (dice.terms.size() == 1) {
            ways = part.ways(progress);
        } else {
            ways = multiply(ways, part.ways(progress),
                            static_cast<std::size_t>(std::max<std::int64_t>(part.stride / stride, 1)),
                            mpz_sizeinbase(odds.outOf.get_mpz_t(), 2));
        }
    }
    std::int64_t total = dice.lowest();
    for (mpz_class& each : ways) {
        if (each != 0) {
            odds.totals.push_back(total);
            odds.ways.push_back(std::move(each));
        }
        total += stride;
    }
    return odds;
}

std::shared_ptr<const Distribution> exactOddsIfInReach(std::string_view dice, Message& whyNot,
                                                       const Progress& progress) {
    try {
        return std::make_shared<const Distribution>(exactOdds(parseFormula(dice), progress));
    } catch (const Error& error) {
        whyNot = error.reason();
        return nullptr;
    }
}

} // namespace parlour
