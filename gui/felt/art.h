#pragma once

#include "core/games/card_drop/card_drop.h"
#include "core/games/rock_paper_scissors/hand.h"

#include <QRectF>

class QPainter;

/// @file
/// The pieces that are seen away from their own tables too. Dice are in dice_tray.h.

namespace parlour {

inline constexpr QRectF cardShape(-34, -47, 68, 94); ///< In an ArtSpace.

/// Paints a card into @p box, turned by @p degrees and flipped to that share of its @p width. The sides
/// differ in shape and lightness too, so colour is never the only sign.
void paintCard(QPainter& painter, const QRectF& box, Side side, double degrees = 0, double width = 1);

/// Paints a gloved hand into @p box with its fingers up, then turned by @p degrees. The computer's is
/// mirrored and has a cuff of another colour.
void paintHand(QPainter& painter, const QRectF& box, Hand hand, double degrees = 0, bool computer = false);

/// Paints an apple into @p box.
void paintApple(QPainter& painter, const QRectF& box);

} // namespace parlour
