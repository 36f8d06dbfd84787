#pragma once

#include <QIcon>

namespace parlour {

/// A picture on a tile of felt, for the game or the tab with that @p id. Any other game gets a star.
QIcon emblemOf(const QString& id);

} // namespace parlour
