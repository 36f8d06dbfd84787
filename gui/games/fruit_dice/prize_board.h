#pragma once

#include "gui/felt/piece.h"

namespace parlour {

/// Paints an apple into @p box.
void paintApple(QPainter& painter, const QRectF& box);

/// Each face with its prize. The one that has just been won lights up.
class PrizeBoard : public Piece {
    Q_OBJECT

public:
    explicit PrizeBoard(const Motion& motion);

    /// 0 for none.
    void setWon(int face);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    int m_won = 0;
};

} // namespace parlour
