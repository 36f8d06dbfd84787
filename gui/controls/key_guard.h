#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QRect>

class QWidget;

namespace parlour {

/// Makes a key one move, for the controls of one window or table: Space and Enter do not repeat while they
/// are held, and a result is not skipped by the taps that were meant for the game before it.
class KeyGuard : public QObject {
    Q_OBJECT

public:
    /// Guards @p area and all that is in it.
    explicit KeyGuard(QWidget* area);

    /// If it @p waits, passes over Space, Enter and rapid clicks until they have paused for a moment.
    void waitForPause(bool waits = true);
    /// As waitForPause(), for a result. For a little longer it also passes over clicks where the last button
    /// was, since another may have taken its place.
    void waitAtResult();
    /// Whether that pause is still to come.
    [[nodiscard]] bool isWaiting() const { return !m_pause.hasExpired() || !m_resultIsNew.hasExpired(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_area;
    QDeadlineTimer m_pause;
    QDeadlineTimer m_resultIsNew;
    quint64 m_lastClick = 0;
    QRect m_lastButton;                    // on the screen
    std::pair<int, quint64> m_lastRelease; // the key, and when
};

} // namespace parlour
