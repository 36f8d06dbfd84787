#pragma once

#include "app/options.h"

namespace parlour {

/// `import history FILE...`. The sound files go in even if others are refused, which then throws an Error.
void importHistory(const Options& options);

/// `import players FILE`. Guesses and skipped rows go to standard error.
void importClassList(const Options& options);

} // namespace parlour
