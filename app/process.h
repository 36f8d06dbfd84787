#pragma once

namespace parlour {

/// Sets up what each system needs before anything is read or printed.
void prepareProcess();

/// Does the part of listing the fonts that needs no display. Any thread may call it.
void prepareFonts();

} // namespace parlour
