#pragma once

#include "gui/felt/piece.h"

namespace parlour {

class Standing;

/// The way to the finish line of a challenge, with who is leading.
class ChallengeTrack : public Piece {
    Q_OBJECT

public:
    explicit ChallengeTrack(const Motion& motion);

    /// Shows the challenge that the player is in.
    void setStanding(const Standing& standing);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    int m_played = 0;
    QString m_before; // shown until the hands have landed, so that it gives nothing away
};

} // namespace parlour
