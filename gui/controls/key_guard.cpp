#include "gui/controls/key_guard.h"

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
    if (!waits)
        m_resultIsNew.setRemainingTime(0);
}

void KeyGuard::waitAtResult() {
    waitForPause();
    m_resultIsNew.setRemainingTime(std::chrono::milliseconds(1500));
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
        const auto* click = static_cast<QMouseEvent*>(event);
        const auto* button = static_cast<QWidget*>(watched);
        isTap = click->timestamp() - std::exchange(m_lastClick, click->timestamp()) <
                static_cast<quint64>(QApplication::doubleClickInterval());
        if (m_resultIsNew.hasExpired())
            m_lastButton = {button->mapToGlobal(QPoint()), button->size()};
        else if (m_lastButton.contains(click->globalPosition().toPoint()))
            return true;
    }
    if (!isTap || m_pause.hasExpired())
        return false;
    waitForPause();
    return true;
}

} // namespace parlour
