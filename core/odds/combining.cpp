#include "core/odds/combining.h"

#include "core/odds/polynomial.h"

#include <cmath>

namespace parlour {
namespace {

double spanOf(Bounds bounds) {
    return bounds.highest - bounds.lowest + 1;
}

double stepsByPairs(const Extent& left, const Extent& right) {
    return left.results * right.results * stepsToFile(left.bits, right.bits);
}

/// Sums and differences can be had from one product of polynomials, with a term for every number in the span.
double stepsByPolynomial(Operator how, const Extent& left, const Extent& right) {
    constexpr double stepsForWord = 130;
    return how > Operator::Subtract ? HUGE_VAL
                                    : (spanOf(left.bounds) + spanOf(right.bounds)) *
                                          ((left.bits + right.bits) / 64 + 3) * stepsForWord;
}

Polynomial polynomialOf(const Distribution& odds) {
    Polynomial terms(odds.totals.back() - odds.totals.front() + 1);
    for (std::size_t at = 0; at < odds.totals.size(); ++at)
        terms[odds.totals[at] - odds.totals.front()] = odds.ways[at];
    return terms;
}

Distribution combineByPolynomial(Operator how, const Distribution& left, const Distribution& right) {
    Distribution odds{{}, {}, left.outOf * right.outOf};
    Polynomial other = polynomialOf(right);
    if (how == Operator::Subtract)
        std::ranges::reverse(other);
    std::int64_t total =
        left.totals.front() + (how == Operator::Add ? right.totals.front() : -right.totals.back());
    for (mpz_class& ways :
         multiply(polynomialOf(left), other, 1, mpz_sizeinbase(odds.outOf.get_mpz_t(), 2))) {
        if (ways != 0) {
            odds.totals.push_back(total);
            odds.ways.push_back(std::move(ways));
        }
        ++total;
    }
    return odds;
}

} // namespace

Distribution toDistribution(Ways ways) {
    Distribution odds;
    for (auto& entry : ways) {
        if (entry.second != 0) {
            odds.outOf += entry.second;
            odds.totals.push_back(entry.first);
            odds.ways.push_back(std::move(entry.second));
        }
    }
    return odds;
}

Distribution combine(Operator how, const Distribution& left, const Distribution& right,
                     const Progress& progress) {
    if (stepsByPolynomial(how, Extent::of(left), Extent::of(right)) <
        stepsByPairs(Extent::of(left), Extent::of(right)))
        return combineByPolynomial(how, left, right);
    Ways ways;
    for (std::size_t one = 0; one < left.totals.size(); ++one) {
        progress.checkStop();
        for (std::size_t other = 0; other < right.totals.size(); ++other)
            ways[apply(how, left.totals[one], right.totals[other])] += left.ways[one] * right.ways[other];
    }
    return toDistribution(std::move(ways));
}

Extent Extent::of(const Distribution& odds) {
    return {{static_cast<double>(odds.totals.front()), static_cast<double>(odds.totals.back())},
            static_cast<double>(odds.totals.size()),
            log10Ratio(odds.outOf, 1) * std::log2(10)};
}

double Extent::allSteps() const {
    return steps + results * (bits / 64 + 5) * 110;
}

Extent combine(Operator how, const Extent& left, const Extent& right, const Progress& /*progress*/) {
    const Bounds bounds = apply(how, left.bounds, right.bounds);
    const double most = how >= Operator::Min ? left.results + right.results : left.results * right.results;
    return {bounds, std::min(spanOf(bounds), most), left.bits + right.bits,
            left.steps + right.steps +
                std::min(stepsByPairs(left, right), stepsByPolynomial(how, left, right))};
}

double stepsToFile(double leftBits, double rightBits) {
    return (leftBits / 64 + 1) * (rightBits / 64 + 1) + 250;
}

void checkSteps(double steps, const Message& what) {
    if (steps > Distribution::stepLimit)
        throw Error(message("Odds",
                            "The exact odds of %1 are past the limit of %2 steps of work, about two seconds. "
                            "It can still be tried and simulated.")
                        .arg(what)
                        .arg(Message::number(Distribution::stepLimit)));
}

} // namespace parlour
