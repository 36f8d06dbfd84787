#pragma once

#include "app/options.h"

namespace parlour {

/// `questions --file FILE`.
void listQuestions(const Options& options);
/// `mark --file FILE NUMBER ANSWER`.
void markAnswer(const Options& options);

} // namespace parlour
