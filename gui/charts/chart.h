#pragma once

#include <QWidget>

#include <functional>

namespace parlour {

/// A chart's colours. The series differ in lightness or in shape, so they can be told apart in grey.
struct ChartInks {
    QColor paper;  ///< The background.
    QColor text;   ///< Labels, and the exact values.
    QColor grid;   ///< Faint lines.
    QColor bar;    ///< What was seen.
    QColor chosen; ///< What was seen of the chosen outcome.
    QColor band;   ///< A faint area.

    /// Behind a verdict; it is translucent, so it suits light and dark.
    static constexpr QColor verdictPlaque{0x7C, 0xC0, 0xA6, 56};

    /// For a light screen, and for every saved picture and page.
    static ChartInks light();
    /// Light or dark, to suit @p palette.
    static ChartInks of(const QPalette& palette);
};

/// A chart as a value, which can be painted on the screen, a picture or a page, by any thread.
struct Figure {
    QString summary; ///< What it shows, in words.
    /// Paints into an area, with text the size of the painter's font.
    std::function<void(QPainter&, const QRectF&, const ChartInks&)> paint;
    /// The figures of whatever lies at a point, when it is painted in that font and area. It may be null.
    std::function<QString(const QFont&, const QRectF&, const QPointF&)> describeAt = {};
};

/// Shows a Figure. Its accessible name is the figure's summary.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart();

    /// Replaces what it shows.
    void setFigure(Figure figure);
    /// What it shows.
    [[nodiscard]] const Figure& figure() const { return m_figure; }

    [[nodiscard]] QSize minimumSizeHint() const override { return QSize(10, 7) * fontMetrics().height(); }

signals:
    /// The user has pressed a mouse button at @p point.
    void clicked(const QPointF& point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Figure m_figure;
};

/// @p figure under its @p title, on white, large enough for a slide.
QImage toPicture(const QString& title, const Figure& figure);

} // namespace parlour
