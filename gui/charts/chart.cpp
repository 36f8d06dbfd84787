#include "gui/charts/chart.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"

#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>

namespace parlour {

ChartInks ChartInks::light() {
    return {Qt::white,          colours::ink,       {0xDD, 0xE1, 0xE4},
            {0x7C, 0xC0, 0xA6}, {0xA0, 0x58, 0x00}, {0xE6, 0xF2, 0xEC}};
}

ChartInks ChartInks::of(const QPalette& palette) {
    if (palette.color(QPalette::Window).lightness() >= 128)
        return light();
    return {palette.color(QPalette::Base),
            colours::chalk,
            {255, 255, 255, 45},
            {0x2F, 0x7D, 0x62},
            {0xE8, 0xA5, 0x3A},
            {255, 255, 255, 28}};
}

Chart::Chart() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void Chart::setFigure(Figure figure) {
    m_figure = std::move(figure);
    setAccessibleName(m_figure.summary);
    if (underMouse())
        QToolTip::hideText(); // its figures are out of date
    update();
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_figure.paint)
        m_figure.paint(painter, rect(), ChartInks::of(palette()));
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    const QString figures =
        m_figure.describeAt ? m_figure.describeAt(font(), rect(), event->position()) : QString();
    QToolTip::showText(event->globalPosition().toPoint(),
                       figures.isEmpty() ? figures : Qt::convertFromPlainText(figures), this);
}

void Chart::mousePressEvent(QMouseEvent* event) {
    emit clicked(event->position());
}

QImage toPicture(const QString& title, const Figure& figure) {
    const ChartInks inks = ChartInks::light();
    QImage picture(1600, 1000, QImage::Format_RGB32);
    picture.fill(inks.paper);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font;
    font.setPixelSize(30);
    painter.setFont(font);
    paintText(painter, {40, 20, 1520, 70}, title, 44, inks.text, Qt::AlignLeft, true);
    figure.paint(painter, {40, 110, 1520, 860}, inks);
    return picture;
}

} // namespace parlour
