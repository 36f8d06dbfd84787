#pragma once

#include <QString>

namespace parlour {

/// Gives the application its style, icon, focus ring and roles for screen readers. Call it before any
/// widget is made.
void installLook();

/// "light" or "dark"; anything else follows the system.
void applyTheme(const QString& theme);

} // namespace parlour
