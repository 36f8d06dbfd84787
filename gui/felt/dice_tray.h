#pragma once

#include "core/chance/dice_expression.h"
#include "gui/common/painting.h"
#include "gui/felt/piece.h"

namespace parlour {

/// Paints a die into @p box, turned by @p degrees: pips on a cube, or a number on a many-sided die.
void paintDie(QPainter& painter, const QRectF& box, const LandedDie& die, double degrees = 0);

/// A @p die as a piece, which is dimmed if it was dropped.
PiecePainter diePiece(const LandedDie& die);

/// The face that shows while a die, the @p index of several, has that much of its @p flight left.
int tumblingFace(const LandedDie& die, double flight, int index = 0);

/// From one die to a thousand, which tumble as they land. Dropped dice are dimmed and struck through.
class DiceTray : public Piece {
    Q_OBJECT

public:
    explicit DiceTray(const Motion& motion);

    /// Dice that have not been @p rolled show their highest face.
    void setDice(std::vector<LandedDie> dice, bool rolled);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    std::vector<LandedDie> m_dice;
    bool m_rolled = false;
};

} // namespace parlour
