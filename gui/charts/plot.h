#pragma once

#include "gui/charts/chart.h"

#include <QCoreApplication>

namespace parlour {

/// The frame of a chart: its axes, their labels and a legend. It turns values into places.
class Plot {
public:
    /// One entry of the legend.
    struct Key {
        QString text;  ///< What the series is.
        QColor colour; ///< How it is painted.
        bool isLine;   ///< A stroke, or a filled square.
    };
    /// The vertical axis.
    struct Scale {
        QString title;                       ///< Written above it.
        double lowest;                       ///< At the bottom.
        double highest;                      ///< At the top.
        std::function<QString(double)> tick; ///< Words a value.
    };

    /// Paints everything but the data and the horizontal ticks.
    Plot(QPainter& painter, const QRectF& area, const ChartInks& inks, const QString& xTitle,
         const Scale& scale, const std::vector<Key>& legend);

    /// Where the data goes.
    [[nodiscard]] const QRectF& area() const { return m_area; }
    /// The place that far across the area, from 0 to 1.
    [[nodiscard]] double x(double fraction) const { return m_area.left() + fraction * m_area.width(); }
    /// The place of a value on the scale.
    [[nodiscard]] double y(double value) const;
    /// The height of a line of text; strokes are sized by it.
    [[nodiscard]] double line() const { return m_line; }
    /// Labels a place on the horizontal axis, unless that would touch the label before it.
    void tick(double fraction, const QString& text);
    /// A line through @p points.
    void stroke(const QPolygonF& points, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);

    /// The smallest of 1, 2, 5, 10, 20… times a power of ten that is at least @p least.
    static double roundStep(double least);

private:
    QPainter& m_painter;
    ChartInks m_inks;
    QRectF m_bounds;
    QRectF m_area;
    double m_lowest;
    double m_highest;
    double m_line;
    double m_tickedUpTo = -1e9;
};

/// A figure that has nothing to draw, and says why.
Figure adviceFigure(const QString& advice);

} // namespace parlour
