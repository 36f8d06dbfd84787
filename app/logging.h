#pragma once

#include <QString>

namespace parlour {

/// Sends Qt's messages, and so Parlour's own, to a rotating @p file. If @p verbose, debugging lines are kept
/// and everything goes to standard error too. Without a file, or with one that cannot be written, Parlour
/// runs all the same.
void startLogging(const QString& file, bool verbose);

} // namespace parlour
