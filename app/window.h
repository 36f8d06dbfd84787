#pragma once

#include "app/options.h"

#include <thread>

namespace parlour {

/// Throws an Error if there is plainly no screen to open a window on, where Qt would abort.
void requireDisplay();

/// Opens the window and returns the exit status once it has closed. Needs a QApplication, and the
/// thread that is @p preparingFonts.
int runWindow(const Options& options, std::jthread preparingFonts);

} // namespace parlour
