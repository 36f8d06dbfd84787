#pragma once

#include "core/questions/task.h"

namespace parlour::quiz {

/// Whether the weights of a @p design can change without making one of its @p questions untrue. They cannot
/// if a teacher's own text has a number in it, or if a teacher has supplied an answer.
bool mayChangeWeights(const lab::Design& design, const std::vector<Question>& questions);

/// The @p original, and then others with fresh numbers, up to that @p count. The same @p seed gives the same.
/// Bags and spinners get other weights, in the same order of size; and the questions that Parlour words get
/// other bounds and other numbers of trials.
std::vector<AnswerKey> freshVersions(const AnswerKey& original, int count, std::uint64_t seed,
                                     const Progress& progress = {});

} // namespace parlour::quiz
