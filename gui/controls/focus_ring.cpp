#include "gui/controls/focus_ring.h"

#include "gui/controls/table_button.h"

#include <QApplication>
#include <QPainter>
#include <QPointer>

namespace parlour {

void FocusRing::install() {
    connect(qApp, &QApplication::focusChanged, qApp,
            [ring = QPointer<FocusRing>()](QWidget*, QWidget* control) mutable {
                if (ring) {
                    ring->hide();
                    ring->deleteLater();
                }
                // A table button has a ring of its own, outside its gold.
                const bool needsRing = control && !control->isWindow() && !control->inherits("QMenuBar") &&
                                       !qobject_cast<TableButton*>(control);
                ring = needsRing ? new FocusRing(control) : nullptr;
            });
}

FocusRing::FocusRing(QWidget* control) : QWidget(control) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    control->installEventFilter(this);
    resize(control->size());
    show();
}

bool FocusRing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 3, 3);
}

} // namespace parlour
