#include "gui/widgets/key_guard.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace parlour {

KeyGuard::KeyGuard(QWidget* area) : QObject(area), m_area(area) {
    qApp->installEventFilter(this);
}

void KeyGuard::waitForPause(bool waits) {
    m_pause.setRemainingTime(std::chrono::milliseconds(waits ? 800 : 0));
}

bool KeyGuard::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress;
    const bool isClick =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if ((!isKey && !isClick) || !watched->isWidgetType() ||
        !m_area->isAncestorOf(static_cast<QWidget*>(watched)))
        return false;
    bool isTap = false;
    if (isKey) {
        const auto* press = static_cast<QKeyEvent*>(event);
        isTap = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter ||
                (press->key() == Qt::Key_Space && !qobject_cast<QLineEdit*>(watched));
        if (isTap && press->isAutoRepeat())
            return true;
    } else if (qobject_cast<QAbstractButton*>(watched)) {
        const quint64 time = static_cast<QMouseEvent*>(event)->timestamp();
        isTap = time - std::exchange(m_lastClick, time) <
                static_cast<quint64>(QApplication::doubleClickInterval());
    }
    if (!isTap || !isWaiting())
        return false;
    waitForPause();
    return true;
}

} // namespace parlour
