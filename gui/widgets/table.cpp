#include "gui/widgets/table.h"

#include "gui/widgets/colours.h"

#include <QPainter>

namespace parlour {

Table::Table() : ScalingPanel({750, 600}, 16, 1) {
    QPalette felt(colours::feltButton.darker(120), colours::feltEdge);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
        felt.setColor(role, colours::chalk);
    felt.setColor(QPalette::Base, colours::feltEdge.darker(130));
    felt.setColor(QPalette::PlaceholderText, colours::softChalk);
    felt.setColor(QPalette::Highlight, colours::gold);
    felt.setColor(QPalette::HighlightedText, colours::ink);
    setPalette(felt);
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
