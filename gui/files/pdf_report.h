#pragma once

#include "gui/charts/chart.h"

#include <QPageSize>
#include <QStringList>

class QPagedPaintDevice;

namespace parlour {

/// A printed report. All its text is painted as it is, never read as markup.
struct PdfReport {
    static constexpr int rowsBesideFigure = 26; ///< Table rows that fit on one page with a figure.

    QString title;                 ///< The heading.
    QStringList paragraphs = {};   ///< Text under the heading.
    Figure figure = {};            ///< Left out if it paints nothing.
    QList<QStringList> table = {}; ///< The headings, then the rows; it runs on over further pages.
    QString scope = {}; ///< What the report covers. If it is given, it stands in place of today's date.
    QPageSize::PageSizeId paper = QPageSize::A4; ///< For render().
    bool figureFillsPage = false; ///< Whether the figure takes all that is left of the first page.

    /// A figure of a given height.
    struct Inset {
        Figure figure = {};          ///< What is painted, if anything.
        double lines = 0;            ///< Its height, in lines of the text.
        QStringList paragraphs = {}; ///< Text under it.
        QString heading = {};        ///< Over it, and on the same page.
        QStringList lead = {};       ///< Text between the two.
    };
    QList<Inset> insets = {};            ///< They come between the figure and the table.
    std::vector<PdfReport> sequels = {}; ///< Reports that follow it, each from a new page.

    /// Paints the pages that a printer or a file asks for, always on white. Returns false if it would not
    /// take them.
    bool paint(QPagedPaintDevice& device) const;
    /// The pages as a file. They are made in memory, since QPdfWriter does not notice a full disk.
    [[nodiscard]] QByteArray render() const;
};

} // namespace parlour
