#pragma once

#include "core/lab/events.h"

namespace parlour::quiz {

/// The cases of a design that has too many sequences to list. Each stands for all the sequences that those
/// @p events cannot tell apart, and has the draws of one of them. Throws tooMuchWork() if they are still too
/// many.
std::vector<lab::Case> mergedCases(const lab::Recorder& recorder, const std::vector<lab::Condition>& events,
                                   const Progress& progress = {});

/// The refusal of a question whose answer would take too long to find.
Error tooMuchWork();

} // namespace parlour::quiz
