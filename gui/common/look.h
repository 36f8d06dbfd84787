#pragma once

namespace parlour {

/// Gives the application its style and icon. Call it before any widget is made.
void installLook();

} // namespace parlour
