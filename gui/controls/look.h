#pragma once

#include <QSize>
#include <QString>

namespace parlour {

/// Gives the application its style, icon, focus ring and roles for screen readers. Call it before any
/// widget is made.
void installLook();

/// "light" or "dark"; anything else follows the system.
void applyTheme(const QString& theme);

/// Makes all text that many times its usual size.
void setZoom(double factor);
/// The size for a dialog, which grows with the text.
QSize zoomed(QSize usual);

} // namespace parlour
