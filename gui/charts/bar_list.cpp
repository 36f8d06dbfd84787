#include "gui/charts/bar_list.h"

#include "gui/charts/chart.h"

#include <QPainterPath>

namespace parlour {
namespace {
constexpr double headingLines = 1.5;
}

BarList::BarList() {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void BarList::setRows(const QString& heading, const QList<Row>& rows) {
    m_heading = heading;
    m_rows = rows;
    QStringList parts;
    for (const Row& row : rows)
        parts << QStringList{row.name, row.figure, row.aside}.join(' ').simplified();
    setAccessibleName(tr("%1: %2").arg(heading, parts.join("; ")));
    updateGeometry();
    update();
}

QSize BarList::sizeWithRowsOf(double lines) const {
    return {100,
            qRound(fontMetrics().height() * (headingLines + lines * static_cast<double>(m_rows.size())))};
}

QSize BarList::sizeHint() const {
    return sizeWithRowsOf(1.7);
}

QSize BarList::minimumSizeHint() const {
    return sizeWithRowsOf(1.15);
}

void BarList::paintEvent(QPaintEvent* /*event*/) {
    const ChartInks inks = ChartInks::of(palette());
    const double line = fontMetrics().height();
    const double text = fontInfo().pixelSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFitted(painter, {0, 0, 1.0 * width(), line * headingLines}, m_heading, text, inks.text,
                Qt::AlignLeft, true);
    double asides = 0;
    for (const Row& row : m_rows)
        asides = std::max(asides,
                          row.aside.isEmpty() ? 0 : fontMetrics().horizontalAdvance(row.aside) * 1.2 + line);
    const double step =
        (height() - line * headingLines) / std::max<double>(static_cast<double>(m_rows.size()), 1);
    QRectF bar(0, line * headingLines, width(), step * 0.9);
    for (const Row& row : m_rows) {
        QColor fill = row.colour.isValid() ? row.colour : inks.bar;
        fill.setAlpha(110);
        QPainterPath outline;
        outline.addRoundedRect(bar, 4, 4);
        painter.fillPath(outline, inks.band);
        painter.setClipPath(outline);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * row.filled, bar.height())), fill);
        painter.setClipping(false);
        const QRectF words = bar.adjusted(line / 2, 0, -line / 2, 0);
        const double figures = asides + fontMetrics().horizontalAdvance(row.figure) * 1.2;
        const QRectF name = words.adjusted(0, 0, -figures, 0);
        if (row.picture)
            row.picture(painter, name);
        else
            paintText(painter, name, row.name, text, inks.text, Qt::AlignLeft, row.isBold);
        paintText(painter, words.adjusted(0, 0, -asides, 0), row.figure, text, inks.text, Qt::AlignRight,
                  row.isBold);
        paintText(painter, words, row.aside, text, inks.text, Qt::AlignRight, row.isBold);
        bar.translate(0, step);
    }
}

} // namespace parlour
