#pragma once

#include <QString>

class QPainter;
class QRectF;

namespace parlour {

/// Whether @p label is a short rank and a suit: "10♥".
bool isPlayingCard(const QString& label);
/// The face of the card with that @p label, as large as @p box allows.
void paintPlayingCard(QPainter& painter, const QRectF& box, const QString& label);
/// A pack that lies face down, with a @p mark on its back.
void paintPack(QPainter& painter, const QRectF& box, const QString& mark);

} // namespace parlour
