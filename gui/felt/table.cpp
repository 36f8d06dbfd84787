#include "gui/felt/table.h"

#include "gui/common/colours.h"

#include <QPainter>

namespace parlour {

Table::Table() : ScalingPanel({750, 600}, 16, 1) {
    setPalette(felt());
}

QPalette Table::felt() {
    QPalette palette(colours::feltButton.darker(120), colours::feltEdge);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
        palette.setColor(role, colours::chalk);
    palette.setColor(QPalette::Base, colours::feltEdge.darker(130));
    palette.setColor(QPalette::PlaceholderText, colours::softChalk);
    palette.setColor(QPalette::Highlight, colours::gold);
    palette.setColor(QPalette::HighlightedText, colours::ink);
    return palette;
}

void Table::paintEvent(QPaintEvent* /*event*/) {
    QRadialGradient light(QRectF(rect()).center(), std::max(width(), height()) * 0.7);
    light.setColorAt(0, colours::feltCentre);
    light.setColorAt(1, colours::feltEdge);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawRoundedRect(rect(), 14, 14);
}

} // namespace parlour
