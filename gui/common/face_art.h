#pragma once

#include "core/players/computer.h"

#include <QColor>

#include <span>

class QPainter;
class QRectF;

/// @file
/// What faces are made of. A Portrait holds places in these lists, so they only ever grow at the end.

namespace parlour {

/// A colour that is dark enough for white to stand on it.
struct FaceColour {
    Message name;  ///< "Teal".
    QColor colour; ///< Of the disc.
};

/// A white shape on a player's disc.
struct FacePicture {
    Message name; ///< "Cat".
    /// Paints in an ArtSpace, with a white brush and no pen, over the colour @p ground.
    void (*paint)(QPainter& painter, const QColor& ground);
};

/// Those that a player can choose among.
std::span<const FaceColour> faceColours();
/// The same for pictures.
std::span<const FacePicture> facePictures();

/// The head of the computer with that @p skill, in the middle of @p box.
void paintRobot(QPainter& painter, const QRectF& box, Skill skill);

} // namespace parlour
