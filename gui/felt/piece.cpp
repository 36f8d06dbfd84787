#include "gui/felt/piece.h"

#include "gui/controls/motion.h"

#include <QPainter>

namespace parlour {

Piece::Piece(const Motion& motion, double minLines, double usualLines)
    : m_motion(motion), m_minLines(minLines), m_usualLines(usualLines) {
    connect(&motion, &Motion::valueChanged, this, qOverload<>(&QWidget::update));
}

QSize Piece::sizeHint() const {
    return QSize(1, 1) * (fontMetrics().height() * m_usualLines);
}

QSize Piece::minimumSizeHint() const {
    return QSize(1, 1) * (fontMetrics().height() * m_minLines);
}

void Piece::describe(const QString& text) {
    setAccessibleName(text);
    update();
}

void Piece::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paint(painter, rect());
}

} // namespace parlour
