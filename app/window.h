#pragma once

#include "app/options.h"

namespace parlour {

/// Throws an Error if there is plainly no screen to open a window on, where Qt would abort.
void requireDisplay();

/// Opens the window and returns the exit status once it has closed. Needs a QApplication.
int runWindow(const Options& options);

} // namespace parlour
