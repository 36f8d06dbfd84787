#include "gui/pages/lessons/sheet_parts.h"

#include "gui/common/painting.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

/// Draws on paper, in sizes that follow the painter's text.
struct Pencil {
    static constexpr QColor lead{0x80, 0x86, 0x8C}; // dark enough to survive a photocopier

    QPainter& painter;
    QColor ink;
    double line = painter.fontMetrics().height();

    void write(const QRectF& box, const QString& text, Qt::Alignment alignment, bool bold = false) const {
        paintFitted(painter, box, text, line * 0.76, ink, alignment, bold);
    }

    void rule(const QLineF& stroke, double weight = 1) const {
        painter.setPen(QPen(weight > 1 ? ink : lead, line / 24 * weight));
        painter.drawLine(stroke);
    }

    void frame(const QRectF& box) const {
        painter.setPen(QPen(lead, line / 24));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    }
};

/// Short labels stand side by side.
qsizetype boxesAcross(const QStringList& labels) {
    constexpr qsizetype lettersAcross = 84;
    const qsizetype longest = std::ranges::max(labels, {}, &QString::size).size();
    return std::clamp<qsizetype>(lettersAcross / (longest + 5), 1, labels.size());
}

qsizetype halvesOf(const QStringList& rows) {
    return rows.size() > 4 ? 2 : 1;
}

qsizetype rowsOfHalf(const QStringList& rows) {
    return (rows.size() + halvesOf(rows) - 1) / halvesOf(rows);
}

} // namespace

Figure SheetParts::lines(const QString& prompt) {
    return {
        {}, [prompt](QPainter& painter, const QRectF& area, const ChartInks& inks) {
            const Pencil pencil{painter, inks.text};
            const double step = pencil.line * 2;
            pencil.write({area.left(), area.bottom() - pencil.line * 1.2, area.width(), pencil.line * 1.2},
                         prompt, Qt::AlignLeft);
            for (int row = 0; row == 0 || step * row + pencil.line < area.height(); ++row) {
                const double indent = row == 0 && !prompt.isEmpty()
                                          ? painter.fontMetrics().horizontalAdvance(prompt) + pencil.line / 2
                                          : 0;
                pencil.rule({area.left() + indent, area.bottom() - step * row, area.right(),
                             area.bottom() - step * row});
            }
        }};
}

Figure SheetParts::boxes(const QStringList& labels, bool areCounted) {
    return {
        {}, [labels, areCounted](QPainter& painter, const QRectF& area, const ChartInks& inks) {
            const Pencil pencil{painter, inks.text};
            const qsizetype across = boxesAcross(labels);
            const QSizeF cell(
                area.width() / static_cast<double>(across),
                area.height() / std::ceil(static_cast<double>(labels.size()) / static_cast<double>(across)));
            for (qsizetype at = 0; at < labels.size(); ++at) {
                const qsizetype row = at / across;
                const QRectF place(area.topLeft() + QPointF(cell.width() * static_cast<double>(at % across),
                                                            cell.height() * static_cast<double>(row)),
                                   cell);
                const QSizeF box = (areCounted ? QSizeF(2.4, 1.4) : QSizeF(0.85, 0.85)) * pencil.line;
                pencil.frame({QPointF(place.left(), place.center().y() - box.height() / 2), box});
                pencil.write(place.adjusted(box.width() + pencil.line * 0.4, 0, -pencil.line * 0.3, 0),
                             labels[at], Qt::AlignLeft);
            }
        }};
}

double SheetParts::linesOfBoxes(const QStringList& labels) {
    return 1.3 * std::ceil(static_cast<double>(labels.size()) / static_cast<double>(boxesAcross(labels)));
}

QStringList SheetParts::tallyRows(const QStringList& results) {
    constexpr qsizetype mostLabelled = 24;
    constexpr qsizetype blankRows = 16;
    return results.isEmpty() || results.size() > mostLabelled ? QStringList(blankRows) : results;
}

Figure SheetParts::tallyTable(const QStringList& rows) {
    return {
        {}, [rows](QPainter& painter, const QRectF& area, const ChartInks& inks) {
            constexpr std::array edges{0.0, 0.26, 0.8, 1.0};
            const Pencil pencil{painter, inks.text};
            const qsizetype down = rowsOfHalf(rows);
            const double height = area.height() / static_cast<double>(down + 1);
            const double width =
                (area.width() + pencil.line) / static_cast<double>(halvesOf(rows)) - pencil.line;
            for (qsizetype half = 0; half < halvesOf(rows); ++half) {
                for (qsizetype row = 0; row <= down && half * down + row <= rows.size(); ++row) {
                    const QStringList cells = row == 0 ? QStringList{tr("Result"), tr("Tally"), tr("Count")}
                                                       : QStringList{rows[half * down + row - 1]};
                    for (std::size_t column = 0; column + 1 < edges.size(); ++column) {
                        const QRectF cell(area.left() + static_cast<double>(half) * (width + pencil.line) +
                                              width * edges[column],
                                          area.top() + height * static_cast<double>(row),
                                          width * (edges[column + 1] - edges[column]), height);
                        pencil.write(cell.adjusted(4, 0, -4, 0), cells.value(static_cast<qsizetype>(column)),
                                     Qt::AlignCenter, row == 0);
                        pencil.frame(cell);
                    }
                }
            }
        }};
}

double SheetParts::linesOfTallyTable(const QStringList& rows) {
    return static_cast<double>(rowsOfHalf(rows) + 1) * (rowsOfHalf(rows) > 6 ? 1.15 : 1.5);
}

Figure SheetParts::axes(const QStringList& labels, const QString& title) {
    return {
        {}, [labels, title](QPainter& painter, const QRectF& area, const ChartInks& inks) {
            constexpr int bands = 10;
            const Pencil pencil{painter, inks.text};
            const double line = pencil.line;
            const QRectF plot = area.adjusted(line * 2.5, line * 1.5, 0, -line * 2.4);
            const double slot = plot.width() / static_cast<double>(labels.size());
            pencil.write({area.topLeft(), QSizeF(area.width(), line * 1.2)}, tr("Count"), Qt::AlignLeft);
            for (int band = 0; band <= bands; ++band) {
                const double y = plot.bottom() - plot.height() * band / bands;
                pencil.rule({plot.left() - line * 0.4, y, plot.right(), y}, band == 0 ? 2 : 0.5);
            }
            for (qsizetype at = 0; at <= labels.size(); ++at) {
                const double x = plot.left() + slot * static_cast<double>(at);
                pencil.rule({x, plot.top(), x, plot.bottom()}, at == 0 ? 2 : 0.5);
                pencil.write({x + 2, plot.bottom(), slot - 4, line * 1.2}, labels.value(at), Qt::AlignCenter);
            }
            pencil.write({plot.left(), area.bottom() - line * 1.2, plot.width(), line * 1.2}, title,
                         Qt::AlignCenter);
        }};
}

Figure SheetParts::narrowed(const Figure& figure, double share) {
    return {figure.summary,
            [paint = figure.paint, share](QPainter& painter, const QRectF& area, const ChartInks& inks) {
                const double margin = area.width() * (1 - share) / 2;
                paint(painter, area.adjusted(margin, 0, -margin, 0), inks);
            }};
}

} // namespace parlour
