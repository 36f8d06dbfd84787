#pragma once

#include "core/games/rock_paper_scissors/hand.h"
#include "gui/felt/piece.h"

namespace parlour {

/// Paints a gloved hand into @p box with its fingers up, then turned by @p degrees. The computer's is
/// mirrored and has a cuff of another colour.
void paintHand(QPainter& painter, const QRectF& box, Hand hand, double degrees = 0, bool computer = false);

/// Both hands, which shake as fists and open together.
class Hands : public Piece {
    Q_OBJECT

public:
    explicit Hands(const Motion& motion);

    /// Without a round, two fists wait.
    void setRound(std::optional<Round> round);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    std::optional<Round> m_round;
};

} // namespace parlour
