#pragma once

#include "core/games/rock_paper_scissors/hand.h"
#include "gui/felt/art.h"
#include "gui/felt/piece.h"

namespace parlour {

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
