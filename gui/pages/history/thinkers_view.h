#pragma once

#include "core/statistics/thinkers.h"
#include "gui/charts/chart.h"

#include <QCoreApplication>

namespace parlour {

/// A class ranked by the cost of its choices, as a table, a chart and a sentence.
class ThinkersView {
    Q_DECLARE_TR_FUNCTIONS(parlour::ThinkersView)

public:
    /// The headings, then a row for each pupil.
    [[nodiscard]] QList<QStringList> table() const;
    /// A bar for each pupil.
    [[nodiscard]] Figure bars() const;
    /// Who thought best, and who was luckiest.
    [[nodiscard]] QString verdict() const;

    std::vector<Thinker> ranked; ///< The best first.
    Coach::Scale scale;          ///< Of their game.
};

} // namespace parlour
