#include "gui/widgets/table.h"

#include "gui/widgets/colours.h"
#include "gui/widgets/label.h"

#include <QEvent>
#include <QLayout>
#include <QPainter>

namespace parlour {
namespace {
constexpr double smallestText = 9; // pixels
constexpr double usualText = 16;
} // namespace

Table::Table(QWidget* parent) : QWidget(parent), m_content(new QWidget(this)) {
    QPalette felt(colours::feltButton, colours::feltEdge);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
        felt.setColor(role, colours::chalk);
    felt.setColor(QPalette::Base, colours::feltEdge.darker(130));
    felt.setColor(QPalette::PlaceholderText, colours::softChalk);
    felt.setColor(QPalette::Highlight, colours::gold);
    felt.setColor(QPalette::HighlightedText, colours::ink);
    setPalette(felt);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Table::setContent(QLayout* layout) {
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_content->setLayout(layout);
}

bool Table::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        m_content->setGeometry(rect());
        fit(usualText * std::min(width() / 750.0, height() / 600.0));
    } else if (event->type() == QEvent::LayoutRequest && m_textSize > 0) {
        fit(m_textSize); // only ever smaller, so that the text does not pulse from move to move
    }
    return QWidget::event(event);
}

void Table::fit(double textSize) {
    QLayout* layout = m_content->layout();
    for (textSize = std::max(std::floor(textSize), smallestText); layout; --textSize) {
        if (textSize != m_textSize) {
            m_textSize = textSize;
            QFont scaled;
            scaled.setPointSizeF(textSize * 72 / logicalDpiY());
            m_content->setFont(scaled);
            rescaleText(m_content);
            const int margin = static_cast<int>(textSize);
            layout->setContentsMargins(margin, margin, margin, margin);
            for (QLayout* each : m_content->findChildren<QLayout*>())
                each->invalidate();
        }
        const QSize needed = layout->minimumSize().expandedTo({0, layout->minimumHeightForWidth(width())});
        if (textSize <= smallestText || (needed.width() <= width() && needed.height() <= height()))
            break;
    }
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
