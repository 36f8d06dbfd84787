#include "gui/pages/home/face_chip.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/questions/badges.h"

namespace parlour {

FaceChip::FaceChip() {
    setCheckable(true);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void FaceChip::showPlayer(const Face& face, const QString& name) {
    m_face = face;
    setAccessibleName(name); // as its text, an "&" would make a shortcut
    updateGeometry();
    update();
}

QSize FaceChip::sizeHint() const {
    const int line = fontMetrics().height();
    return minimumSizeHint() +
           QSize(std::min(fontMetrics().horizontalAdvance(accessibleName()), 7 * line) + line, 0);
}

QSize FaceChip::minimumSizeHint() const {
    return (QSizeF(3.4, 2.5) * fontMetrics().height()).toSize();
}

void FaceChip::paintEvent(QPaintEvent* /*event*/) {
    const QRectF pill = QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5);
    const double side = pill.height();
    const double tick = side * 0.42;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 110));
    painter.setBrush(isChecked() ? colours::ivory : colours::feltButton);
    painter.drawRoundedRect(pill, side / 2, side / 2);
    m_face.paint(painter, QRectF(pill.topLeft(), QSizeF(side, side)).adjusted(3, 3, -3, -3));
    paintText(painter, pill.adjusted(side * 1.05, 0, -tick * 1.3, 0), accessibleName(),
              fontInfo().pixelSize(), isChecked() ? colours::ink : colours::chalk, Qt::AlignLeft);
    if (isChecked())
        paintBadge(painter, {pill.right() - tick * 1.35, pill.top(), tick, side}, quiz::Grade::Right, {});
}

} // namespace parlour
