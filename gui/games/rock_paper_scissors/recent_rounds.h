#pragma once

#include "core/games/rock_paper_scissors/hand.h"
#include "core/text/deprecated.h"
#include "gui/felt/piece.h"

#include <span>

namespace parlour {

/// The last rounds as pairs of hands, the latest on the right. The loser's hand is dimmed.
/// @deprecated No table shows it.
class RecentRounds : public Piece {
    Q_OBJECT

public:
    PARLOUR_DEPRECATED explicit RecentRounds(const Motion& motion);

    /// @p rounds are finished matches, oldest first. Only those against that @p opponent are shown.
    void setRounds(std::span<const Match> rounds, const std::string& opponent);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    std::vector<Round> m_rounds;
};

} // namespace parlour
