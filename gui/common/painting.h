#pragma once

#include <QPainter>

#include <functional>
#include <vector>

/// @file
/// What the art of all the games shares.

namespace parlour {

/// Paints one piece of a game into a box.
using PiecePainter = std::function<void(QPainter& painter, const QRectF& box)>;

/// Moves the painter so that art can be drawn in a square from −50 to 50, whatever its size on the screen.
class ArtSpace {
public:
    /// The square is the largest that fits @p box, turned by @p degrees.
    ArtSpace(QPainter& painter, const QRectF& box, double degrees = 0);
    ArtSpace(const ArtSpace&) = delete;
    ArtSpace& operator=(const ArtSpace&) = delete;
    ~ArtSpace() { m_painter.restore(); }

private:
    QPainter& m_painter;
};

/// The largest @p count boxes of width / height = @p aspect that fit @p area in rows, centred.
std::vector<QRectF> packBoxes(int count, const QRectF& area, double aspect = 1);

/// One line of text, @p height pixels high, cut short with an ellipsis if it is too wide for @p box.
void paintText(QPainter& painter, const QRectF& box, const QString& text, double height, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignCenter, bool bold = false);

/// The same, but smaller where it would otherwise be cut short.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, double height,
                 const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter, bool bold = false);

/// The tray behind one player's pieces; it has a gold rim while it is @p active.
void paintTray(QPainter& painter, const QRectF& area, bool active);

} // namespace parlour
