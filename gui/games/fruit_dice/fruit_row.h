#pragma once

#include "core/games/fruit_dice/fruit_dice.h"
#include "gui/common/face.h"
#include "gui/felt/piece.h"

namespace parlour {

/// One player's points, pile of apples and count of each face.
class FruitRow : public Piece {
    Q_OBJECT

public:
    explicit FruitRow(const Motion& motion);

    /// @p active marks the player whose turn it is, or who has won. The name is painted if @p named.
    void setSeat(const Seat& seat, bool active, bool named);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    QString m_name;
    Face m_face;
    FruitDiceGame m_game;
    FruitDiceGame m_before; // shown while the die is still in the air
    bool m_active = false;
};

} // namespace parlour
