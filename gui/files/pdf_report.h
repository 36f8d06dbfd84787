#pragma once

#include "gui/widgets/chart.h"

#include <QStringList>

namespace parlour {

/// A printed report. All its text is painted as it is, never read as markup.
struct PdfReport {
    static constexpr int rowsBesideFigure = 26; ///< Table rows that fit on one page with a figure.

    QString title;                 ///< The heading.
    QStringList paragraphs = {};   ///< Text under the heading.
    Figure figure = {};            ///< Left out if it paints nothing.
    QList<QStringList> table = {}; ///< The headings, then the rows; it runs on over further pages.
    QString scope = {}; ///< What the report covers. If it is given, it stands in place of today's date.

    /// A4 pages, always on white. They are made in memory, since QPdfWriter does not notice a full disk.
    [[nodiscard]] QByteArray render() const;
};

} // namespace parlour
