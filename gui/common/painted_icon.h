#pragma once

#include <QIcon>

#include <functional>

namespace parlour {

/// An icon that is sharp at every size, and costs nothing until it is shown. @p paint is given a square.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint);

} // namespace parlour
