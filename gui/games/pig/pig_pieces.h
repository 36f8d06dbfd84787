#pragma once

#include "core/games/pig/pig.h"
#include "gui/common/face.h"
#include "gui/felt/piece.h"

namespace parlour {

/// The die and, beside it, the total of the turn as a pile of coins. A 1 knocks the pile down.
class PigPile : public Piece {
    Q_OBJECT

public:
    explicit PigPile(const Motion& motion);

    /// Shows the last move of @p position.
    void setPosition(const PigPosition& position);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    void paintCoins(QPainter& painter, int coins, double fall) const;

    PigPosition m_position{PigPosition::goals.front()};
};

/// One seat's way to the goal: what is banked in gold, and beyond it, hatched, what is at risk.
class PigTrack : public Piece {
    Q_OBJECT

public:
    explicit PigTrack(const Motion& motion);

    /// Shows that @p seat of @p position, under that @p name and @p face.
    void setSeat(const PigPosition& position, std::size_t seat, const QString& name, const Face& face);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    struct Standing {
        int banked = 0;
        int atRisk = 0;
    };

    QString m_name;
    Face m_face;
    int m_goal = 1;
    bool m_isActive = false;
    Standing m_before;
    Standing m_now;
};

} // namespace parlour
