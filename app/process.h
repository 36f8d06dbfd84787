#pragma once

namespace parlour {

/// Sets up what each system needs before anything is read or printed.
void prepareProcess();

} // namespace parlour
