#pragma once

#include "core/coach/review.h"
#include "gui/charts/chart.h"

namespace parlour {

/// All the seats of a reviewed match in one small table: where each started, what the dice and the mistakes
/// did, and where it ended. A star marks the best dice, and another the best choices.
class SeatsTable : public Chart {
    Q_OBJECT

public:
    SeatsTable();

    /// Shows the @p reviews that the @p coach gave of @p match.
    void showReviews(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews);
    /// How many lines of text high it would like to be.
    [[nodiscard]] double lines() const { return m_lines; }

    [[nodiscard]] QSize sizeHint() const override {
        return (QSizeF(10, m_lines) * fontMetrics().height()).toSize();
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    double m_lines = 0;
};

} // namespace parlour
