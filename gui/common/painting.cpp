#include "gui/common/painting.h"

#include "gui/common/colours.h"

namespace parlour {

ArtSpace::ArtSpace(QPainter& painter, const QRectF& box, double degrees) : m_painter(painter) {
    const double scale = std::min(box.width(), box.height()) / 100;
    painter.save();
    painter.translate(box.center());
    painter.rotate(degrees);
    painter.scale(scale, scale);
    painter.setPen(Qt::NoPen);
}

std::vector<QRectF> packBoxes(int count, const QRectF& area, double aspect) {
    int columns = 1;
    double height = 0;
    for (int rows = 1; rows <= count; ++rows) {
        const int across = (count + rows - 1) / rows;
        const double fitting = std::min(area.height() / rows, area.width() / across / aspect);
        if (fitting > height) {
            height = fitting;
            columns = across;
        }
    }
    const int rows = (count + columns - 1) / columns;
    std::vector<QRectF> boxes;
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        const int inLine = std::min(columns, count - line * columns);
        const QPointF offset((index % columns - inLine / 2.0) * height * aspect,
                             (line - rows / 2.0) * height);
        boxes.emplace_back(area.center() + offset, QSizeF(height * aspect, height));
    }
    return boxes;
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, double height, const QColor& colour,
               Qt::Alignment alignment, bool bold) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(height), 1));
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
    painter.restore();
}

void paintFitted(QPainter& painter, const QRectF& box, const QString& text, double height,
                 const QColor& colour, Qt::Alignment alignment, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(height), 1));
    font.setBold(bold);
    while (font.pixelSize() > 6 && QFontMetricsF(font).horizontalAdvance(text) > box.width())
        font.setPixelSize(font.pixelSize() - 1);
    paintText(painter, box, text, font.pixelSize(), colour, alignment, bold);
}

void paintTray(QPainter& painter, const QRectF& area, bool active) {
    const double radius = std::min(area.height() / 4, 12.0);
    painter.setPen(active ? QPen(colours::gold, 2) : QPen(Qt::NoPen));
    painter.setBrush(colours::shade);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius, radius);
    painter.setPen(Qt::NoPen);
}

} // namespace parlour
