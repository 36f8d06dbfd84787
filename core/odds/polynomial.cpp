#include "core/odds/polynomial.h"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

void addMultiple(mpz_class& sum, const mpz_class& value, std::int64_t factor) {
    if (!std::in_range<long>(factor))
        sum += value * toBig(factor);
    else if (factor >= 0)
        mpz_addmul_ui(sum.get_mpz_t(), value.get_mpz_t(), static_cast<unsigned long>(factor));
    else
        mpz_submul_ui(sum.get_mpz_t(), value.get_mpz_t(), static_cast<unsigned long>(-factor));
}

/// Multiplies by 1 − x, which leaves two terms of any run of equal coefficients, such as a plain die's.
Sides differences(const Sides& terms) {
    Sides result = terms;
    for (const auto& [power, coefficient] : terms)
        result[power + 1] -= coefficient;
    std::erase_if(result, [](const auto& term) { return term.second == 0; });
    return result;
}

/// One term of A·x·Q′ = B·Q.
struct Relation {
    std::int64_t power;
    std::int64_t a;
    std::int64_t b;
};

/// Q = P^n satisfies P·x·Q′ = n·x·P′·Q, which gives each coefficient from a few before it (J. C. P. Miller's
/// recurrence). Multiplying both sides by (1 − x)² leaves four terms for a plain die of any size.
std::vector<Relation> relationOf(const Sides& die, int count) {
    Sides a = die;
    Sides b;
    for (const auto& [power, sides] : die)
        b[power] = count * power * sides;
    if (Sides shorter = differences(differences(a)); shorter.size() < a.size()) {
        a = std::move(shorter);
        b = differences(differences(b));
    }
    for (const auto& term : b)
        a.try_emplace(term.first, 0);
    std::vector<Relation> relation;
    for (const auto& [power, coefficient] : a)
        relation.push_back({power, coefficient, b[power]});
    return relation;
}

/// The sides above one score, counted from it, in whichever form is shorter.
struct Factor {
    Sides terms;
    bool differenced = false;
    std::size_t degree = 0;

    Factor(const Sides& die, std::int64_t score)
        : degree(static_cast<std::size_t>(die.rbegin()->first - score)) {
        for (auto side = die.upper_bound(score); side != die.end(); ++side)
            terms[side->first - score] = side->second;
        if (Sides shorter = differences(terms); shorter.size() + 1 < terms.size()) {
            terms = std::move(shorter);
            differenced = true;
        }
    }

    /// Works from the top down, in place: no term has power 0, so what is read has not been replaced yet.
    void applyTo(Polynomial& values, std::size_t length) const {
        for (std::size_t at = length + degree; at-- > 0;) {
            values[at] = 0;
            for (const auto& [power, coefficient] : terms) {
                if (const std::size_t from = at - static_cast<std::size_t>(power); from < length)
                    addMultiple(values[at], values[from], coefficient);
            }
        }
        for (std::size_t at = 1; differenced && at < length + degree; ++at)
            values[at] += values[at - 1];
    }
};

/// Lays the coefficients side by side in one number, so that GMP's fast multiplication does the work.
mpz_class pack(const Polynomial& values, std::size_t slot) {
    mpz_class packed;
    const std::size_t size = values.size() * slot;
    mp_limb_t* limbs = mpz_limbs_write(packed.get_mpz_t(), static_cast<mp_size_t>(size));
    std::fill_n(limbs, size, 0);
    for (std::size_t at = 0; at < values.size(); ++at)
        std::copy_n(mpz_limbs_read(values[at].get_mpz_t()), mpz_size(values[at].get_mpz_t()),
                    limbs + at * slot);
    mpz_limbs_finish(packed.get_mpz_t(), static_cast<mp_size_t>(size));
    return packed;
}

} // namespace

Polynomial sumOfDice(const Sides& die, int count, const Progress& progress) {
    const std::vector<Relation> relation = relationOf(die, count);
    Polynomial ways(static_cast<std::size_t>(count * die.rbegin()->first + 1));
    ways[0] = power(toBig(die.begin()->second), count);
    mpz_class sum;
    mpz_class divisor;
    for (std::int64_t total = 1; total < std::ssize(ways); ++total) {
        progress.checkStop();
        sum = 0;
        for (auto term = relation.begin() + 1; term != relation.end() && term->power <= total; ++term)
            addMultiple(sum, ways[total - term->power], term->b - term->a * (total - term->power));
        if (sum != 0) {
            divisor = toBig(total * relation.front().a);
            mpz_divexact(ways[total].get_mpz_t(), sum.get_mpz_t(), divisor.get_mpz_t());
        }
    }
    return ways;
}

double sumOfDiceOperations(const Sides& die, int count) {
    return static_cast<double>((count * die.rbegin()->first + 1) * (std::ssize(relationOf(die, count)) + 3));
}

// Goes through each score that the lowest kept die can show. Some dice are above it, fewer than are kept; the
// rest are level with it or below, and those below must all be dropped. Summing over the number above is a
// polynomial in the sides above, which Horner's rule evaluates.
Polynomial highestDice(const Sides& die, int count, int keep, const Progress& progress) {
    const int dropped = count - keep;
    Polynomial ways(static_cast<std::size_t>(keep * die.rbegin()->first + 1));
    Polynomial horner(ways.size());
    std::int64_t below = 0;
    for (const auto& [score, level] : die) {
        const Factor above(die, score);
        mpz_class rest = power(toBig(level + below), dropped); // ways for the dice that are not above
        mpz_class tooLow = power(toBig(below), dropped + 1);   // ways for one more die to put too many below
        std::size_t length = 0;
        for (int others = dropped + 1; others <= count; ++others) {
            progress.checkStop();
            rest = rest * toBig(level + below) - tooLow * choose(others - 1, dropped);
            tooLow *= toBig(level);
            if (length > 0)
                above.applyTo(horner, length);
            length = length == 0 ? 1 : length + above.degree;
            horner[0] = rest * choose(count, others);
        }
        for (std::size_t at = 0; at < length; ++at)
            ways[static_cast<std::size_t>(keep * score) + at] += horner[at];
        below += level;
    }
    return ways;
}

double highestDiceOperations(const Sides& die, int keep) {
    double operations = 0;
    for (const auto& side : die) {
        const Factor above(die, side.first);
        operations +=
            keep * ((keep + 1.0) / 2 * static_cast<double>(above.degree * (above.terms.size() + 1)) + 100);
    }
    return operations;
}

Polynomial multiply(const Polynomial& left, const Polynomial& right, std::size_t stride, std::size_t bits) {
    const std::size_t slot = bits / GMP_NUMB_BITS + 1;
    const mpz_class product = pack(left, slot) * pack(right, slot * stride);
    const std::size_t size = mpz_size(product.get_mpz_t());
    Polynomial result(left.size() + (right.size() - 1) * stride);
    for (std::size_t at = 0; at * slot < size; ++at) {
        mpz_t view;
        mpz_roinit_n(view, mpz_limbs_read(product.get_mpz_t()) + at * slot,
                     static_cast<mp_size_t>(std::min(slot, size - at * slot)));
        if (mpz_size(view) != 0)
            mpz_set(result[at].get_mpz_t(), view);
    }
    return result;
}

} // namespace parlour
