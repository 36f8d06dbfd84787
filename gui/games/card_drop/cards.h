#pragma once

#include "core/games/card_drop/card_drop.h"
#include "gui/felt/piece.h"

namespace parlour {

inline constexpr QRectF cardShape(-34, -47, 68, 94); ///< In an ArtSpace.

/// Paints a card into @p box, turned by @p degrees and flipped to that share of its @p width. The sides
/// differ in shape and lightness too, so colour is never the only sign.
void paintCard(QPainter& painter, const QRectF& box, Side side, double degrees = 0, double width = 1);

/// The card in the middle of the table, which flips as it is dropped.
class BigCard : public Piece {
    Q_OBJECT

public:
    explicit BigCard(const Motion& motion);

    /// Without a side it shows both, as it does before the first drop.
    void setSide(std::optional<Side> side);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    std::optional<Side> m_side;
};

/// One player's name, Yellows and drops, with an outline for each drop still to come.
class CardRow : public Piece {
    Q_OBJECT

public:
    explicit CardRow(const Motion& motion);

    /// @p active marks the player whose turn it is, or who has won.
    void setSeat(const Seat& seat, int drops, bool active);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    Seat m_seat;
    Seat m_before; // shown while the newest cards are still in the air
    int m_drops = 0;
    bool m_active = false;
};

} // namespace parlour
