#pragma once

#include <QDeadlineTimer>
#include <QObject>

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
    /// Whether that pause is still to come.
    [[nodiscard]] bool isWaiting() const { return !m_pause.hasExpired(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_area;
    QDeadlineTimer m_pause;
    quint64 m_lastClick = 0;
    std::pair<int, quint64> m_lastRelease; // the key, and when
};

} // namespace parlour
