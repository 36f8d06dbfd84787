#include "gui/charts/plot.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace parlour {

Plot::Plot(QPainter& painter, const QRectF& area, const ChartInks& inks, const QString& xTitle,
           const Scale& scale, const std::vector<Key>& legend)
    : m_painter(painter), m_inks(inks), m_bounds(area), m_lowest(scale.lowest), m_highest(scale.highest),
      m_line(painter.fontMetrics().height()) {
    const QFontMetrics metrics = painter.fontMetrics();
    m_area = area.adjusted(0, m_line * 1.5, -m_line * 0.4, -m_line * (legend.empty() ? 2 : 3.1));
    const double step =
        roundStep((m_highest - m_lowest) / std::clamp(m_area.height() / m_line / 1.6, 2.0, 7.0));
    std::vector<double> values;
    int labelWidth = 0;
    for (auto at = std::llround(std::ceil(m_lowest / step)); static_cast<double>(at) * step <= m_highest;
         ++at) {
        values.push_back(static_cast<double>(at) * step);
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(scale.tick(values.back())));
    }
    m_area.setLeft(area.left() + labelWidth + m_line * 0.4);
    for (const double value : values) {
        painter.setPen(QPen(inks.grid, m_line / 16));
        painter.drawLine(QLineF(m_area.left(), y(value), m_area.right(), y(value)));
        painter.setPen(inks.text);
        painter.drawText(QRectF(area.left(), y(value) - m_line / 2, labelWidth, m_line),
                         Qt::AlignRight | Qt::TextDontClip, scale.tick(value));
    }
    painter.setPen(inks.text);
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, scale.title);
    painter.drawText(QRectF(m_area.left(), m_area.bottom() + m_line, m_area.width(), m_line),
                     Qt::AlignHCenter, xTitle);

    QPointF at(area.left(), area.bottom() - m_line);
    for (const Key& key : legend) {
        const double thickness = m_line * (key.isLine ? 0.14 : 0.6);
        painter.fillRect(QRectF(at.x(), at.y() + (m_line - thickness) / 2, m_line * 0.7, thickness),
                         key.colour);
        painter.drawText(QRectF(at.x() + m_line * 0.9, at.y(), area.width(), m_line), Qt::AlignLeft,
                         key.text);
        at.rx() += metrics.horizontalAdvance(key.text) + m_line * 1.6;
    }
}

double Plot::y(double value) const {
    return m_area.bottom() - (value - m_lowest) / (m_highest - m_lowest) * m_area.height();
}

void Plot::tick(double fraction, const QString& text) {
    const double width = m_painter.fontMetrics().horizontalAdvance(text);
    const double left = std::min(x(fraction) - width / 2, m_bounds.right() - width);
    if (left < m_tickedUpTo + m_line * 0.25)
        return;
    m_tickedUpTo = left + width;
    m_painter.setPen(m_inks.text);
    m_painter.drawText(QRectF(left, m_area.bottom(), width, m_line), Qt::AlignHCenter | Qt::TextDontClip,
                       text);
}

void Plot::stroke(const QPolygonF& points, const QColor& colour, Qt::PenStyle style) {
    m_painter.setPen(QPen(colour, m_line / 8, style, Qt::FlatCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
}

double Plot::roundStep(double least) {
    const double unit = std::pow(10.0, std::floor(std::log10(least)));
    return unit * (least <= unit ? 1 : least <= 2 * unit ? 2 : least <= 5 * unit ? 5 : 10);
}

Figure adviceFigure(const QString& advice) {
    return {advice, [advice](QPainter& painter, const QRectF& area, const ChartInks& inks) {
                painter.setPen(inks.text);
                painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, advice);
            }};
}

} // namespace parlour
