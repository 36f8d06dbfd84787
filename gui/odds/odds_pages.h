#pragma once

#include "gui/charts/chart.h"

#include <memory>

namespace parlour {

struct OddsAnswer;

/// The colours of the bar of a result, from left to right; none for the usual one. Any thread may call it.
using BarColours = std::function<QList<QColor>(std::int64_t result)>;

/// Pages that one game adds to the Odds panel. The panel shows and saves their figures, and the widget stands
/// below them, in place of the chosen total and the verdict.
class OddsPages : public QWidget {
    Q_OBJECT

public:
    /// One for each page.
    [[nodiscard]] virtual QStringList titles() const = 0;
    /// It comes before anything below is asked.
    virtual void setAnswer(const std::shared_ptr<const OddsAnswer>& answer) = 0;
    /// Whether that @p page has a meaning for the answer.
    [[nodiscard]] virtual bool offers(int page) const = 0;
    /// Brings the widget up to date for that @p page, and gives its figure.
    virtual Figure showPage(int page) = 0;
    /// What a report says of the page that is showing.
    [[nodiscard]] virtual QString caption() const = 0;
    /// The user has clicked the figure, which fills @p area.
    virtual void click(int page, const QRectF& area, const QPointF& point) = 0;
    /// For the chart of the answer. It may be null.
    [[nodiscard]] virtual BarColours barColours() const { return {}; }
    /// Whether the page keeps some figures back, so that a report must not give them away.
    [[nodiscard]] virtual bool isBlank() const { return false; }

signals:
    /// The page must be shown again.
    void changed();
    /// The user would rather see the table.
    void tableWanted();
};

} // namespace parlour
