#include "gui/controls/table_button.h"

#include "gui/common/colours.h"
#include "gui/controls/label.h"

#include <QPainter>

namespace parlour {

TableButton::TableButton(const QString& text, Kind kind, const std::function<void()>& action)
    : QPushButton(text), m_kind(kind) {
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setTextScale(this, kind == Kind::Main ? 1.1 : kind == Kind::Small ? 0.9 : 1, kind == Kind::Main);
    if (kind == Kind::Small)
        setFocusPolicy(Qt::TabFocus); // after a click on it, Space still makes the main move
    connect(this, &QPushButton::clicked, this, action);
}

void TableButton::setLook(Look look) {
    m_look = look;
    update();
}

QSize TableButton::sizeHint() const {
    const double line = fontMetrics().height();
    const double height = line * (m_picture               ? 2.9
                                  : m_kind == Kind::Small ? 1.7
                                  : m_kind == Kind::Main  ? 2.1
                                                          : 2.3);
    const double room = m_picture ? height + line
                                  : line * (m_kind == Kind::Small  ? 1.2
                                            : m_kind == Kind::Main ? 3.5
                                                                   : 2.2);
    return QSizeF(std::max(fontMetrics().horizontalAdvance(text()) + room, height), height).toSize();
}

void TableButton::paintEvent(QPaintEvent* /*event*/) {
    const bool gold = m_look == Look::Usual ? m_kind == Kind::Main || isChecked() : m_look == Look::Gold;
    const QColor fill = gold ? colours::gold : colours::feltButton;
    const double radius = fontMetrics().height() * 0.35;
    QRectF face = QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    if (hasFocus()) {
        painter.setPen(QPen(palette().color(QPalette::WindowText), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius + 2, radius + 2);
    }
    painter.setPen(gold ? fill : QColor(255, 255, 255, 110));
    painter.setBrush(isDown() ? fill.darker(115) : underMouse() ? fill.lighter(108) : fill);
    painter.drawRoundedRect(face, radius, radius);
    if (m_picture) {
        const double side = face.height() * 0.84;
        m_picture(painter, {face.left() + radius, face.center().y() - side / 2, side, side});
        face.setLeft(face.left() + side);
    }
    painter.setPen(gold ? colours::ink : colours::chalk);
    painter.drawText(face, Qt::AlignCenter, text());
}

} // namespace parlour
