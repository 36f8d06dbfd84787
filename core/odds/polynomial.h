#pragma once

#include "core/odds/big_number.h"
#include "core/text/progress.h"

#include <map>
#include <vector>

/// @file
/// Counting with polynomials: the coefficient of x^k is the number of ways to score k.

namespace parlour {

/// Every coefficient, from x^0 up.
using Polynomial = std::vector<mpz_class>;
/// One die: how many of its sides show each score. The lowest score is 0.
using Sides = std::map<std::int64_t, std::int64_t>;

/// The sum of @p count such dice.
Polynomial sumOfDice(const Sides& die, int count, const Progress& progress);
/// How many big-number operations sumOfDice() takes.
double sumOfDiceOperations(const Sides& die, int count);

/// The sum of the highest @p keep of @p count such dice; @p keep is at least 1.
Polynomial highestDice(const Sides& die, int count, int keep, const Progress& progress);
/// How many big-number operations highestDice() takes.
double highestDiceOperations(const Sides& die, int keep);

/// The sum of two scores, the second counting @p stride times. No result has more than @p bits bits.
Polynomial multiply(const Polynomial& left, const Polynomial& right, std::size_t stride, std::size_t bits);

} // namespace parlour
