#pragma once

#include "gui/charts/chart.h"

#include <QCoreApplication>

namespace parlour {

/// The parts of a worksheet that are filled in with a pencil. Heights are in the lines of PdfReport::Inset.
class SheetParts {
    Q_DECLARE_TR_FUNCTIONS(parlour::SheetParts)

public:
    /// Ruled lines from the foot of its area upwards. The lowest follows a @p prompt.
    static Figure lines(const QString& prompt);

    /// A box before each of the @p labels: one to tick, or a wider one for a number if they @p areCounted.
    static Figure boxes(const QStringList& labels, bool areCounted);
    /// The height of that.
    static double linesOfBoxes(const QStringList& labels);

    /// The @p results if they are few enough to list, and otherwise empty rows.
    static QStringList tallyRows(const QStringList& results);
    /// A table with room for a tally and a count in each of those @p rows.
    static Figure tallyTable(const QStringList& rows);
    /// The height of that.
    static double linesOfTallyTable(const QStringList& rows);

    /// Empty axes, with the @p labels and a @p title along the foot.
    static Figure axes(const QStringList& labels, const QString& title);

    /// A @p figure that takes only that @p share of the width.
    static Figure narrowed(const Figure& figure, double share);
};

} // namespace parlour
