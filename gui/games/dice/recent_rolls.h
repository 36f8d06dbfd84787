#pragma once

#include "gui/felt/piece.h"

namespace parlour {

/// How often these dice have been rolled since they were chosen, and the last totals.
class RecentRolls : public Piece {
    Q_OBJECT

public:
    explicit RecentRolls(const Motion& motion);

    /// Starts counting again, unless the @p subject is the same as before.
    void follow(const std::string& subject);
    /// Counts one more roll.
    void add(std::int64_t total);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;

private:
    [[nodiscard]] QString countText() const;

    std::string m_subject;
    int m_count = 0;
    QStringList m_totals; // the latest first
};

} // namespace parlour
