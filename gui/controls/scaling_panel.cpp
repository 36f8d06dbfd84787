#include "gui/controls/scaling_panel.h"

#include "gui/controls/label.h"

#include <QEvent>
#include <QLayout>

#include <QComboBox>
#include <cmath>

namespace parlour {

ScalingPanel::ScalingPanel(QSize usualSize, double usualText, double margin)
    : m_usualSize(usualSize), m_usualText(usualText), m_margin(margin), m_content(new QWidget(this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScalingPanel::setContent(QLayout* layout) {
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_content->setLayout(layout);
}

bool ScalingPanel::fits() const {
    const QLayout* layout = m_content->layout();
    const QSize needed = layout->minimumSize().expandedTo({0, layout->minimumHeightForWidth(width())});
    return needed.width() <= width() && needed.height() <= height();
}

bool ScalingPanel::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        m_content->setGeometry(rect());
        const double scale =
            std::min(1.0 * width() / m_usualSize.width(), 1.0 * height() / m_usualSize.height());
        fit(std::max(std::round(m_usualText * scale), 12.0));
    } else if (event->type() == QEvent::LayoutRequest && m_textSize > 0) {
        fit(m_textSize); // only ever smaller, so that the text does not pulse from move to move
    }
    return QWidget::event(event);
}

void ScalingPanel::fit(double textSize) {
    constexpr double smallestText = 9;
    for (QLayout* layout = m_content->layout(); layout; --textSize) {
        if (textSize != m_textSize) {
            m_textSize = textSize;
            QFont scaled;
            scaled.setPointSizeF(textSize * 72 / logicalDpiY());
            m_content->setFont(scaled);
            rescaleText(m_content);
            for (QComboBox* list : m_content->findChildren<QComboBox*>())
                list->setIconSize(QSize(1, 1) * (textSize * 1.35));
            const int margin = static_cast<int>(textSize * m_margin);
            layout->setContentsMargins(margin, margin, margin, margin);
            layout->setSpacing(static_cast<int>(textSize * 0.4));
            for (QLayout* each : m_content->findChildren<QLayout*>())
                each->invalidate();
        }
        if (textSize <= smallestText || fits())
            break;
    }
}

} // namespace parlour
