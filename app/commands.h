#pragma once

#include "app/options.h"

namespace parlour {

/// The text of --help.
Message usage();

/// Runs the command in @p options. Throws UsageError, or an Error if it is refused or fails.
void runCommand(const Options& options);

/// Writes to standard output. Throws an Error if it cannot.
void print(std::string_view text);

} // namespace parlour
