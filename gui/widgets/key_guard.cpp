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
    if (event->type() == QEvent::KeyRelease && static_cast<QKeyEvent*>(event)->timestamp() != 0)
        m_lastRelease = {static_cast<QKeyEvent*>(event)->key(), static_cast<QKeyEvent*>(event)->timestamp()};
    if (!event->isInputEvent() || !watched->isWidgetType() ||
        !m_area->isAncestorOf(static_cast<QWidget*>(watched)))
        return false;
    bool isTap = false;
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        // X11 repeats a key as a release and a press at one moment, and on a busy machine Qt misses some.
        const bool repeats =
            press->isAutoRepeat() || m_lastRelease == std::pair(press->key(), press->timestamp());
        if (event->type() == QEvent::ShortcutOverride) {
            if (repeats)
                event->accept();
            return repeats;
        }
        isTap = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter ||
                (press->key() == Qt::Key_Space && !qobject_cast<QLineEdit*>(watched));
        if (isTap && repeats)
            return true;
    } else if ((event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) &&
               qobject_cast<QAbstractButton*>(watched)) {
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
