#include "gui/table/computer_turns.h"

#include "core/coach/advice.h"
#include "gui/table/game_tab.h"

#include <QApplication>

namespace parlour {

ComputerTurns::ComputerTurns(GameTab& table, Random& random, Service service)
    : m_table(table), m_random(random), m_service(std::move(service)) {
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget())
            awaitMove();
        else
            move();
    });
    connect(&table, &GameTab::matchShown, this, &ComputerTurns::awaitMove);
    table.installEventFilter(this);
}

void ComputerTurns::awaitMove() {
    if (!m_table.isVisible() || !dueSeat())
        m_pace.stop();
    else if (!m_pace.isActive())
        m_pace.start(m_service.pause());
}

void ComputerTurns::skip() {
    const std::optional<std::size_t> seat = dueSeat();
    for (bool moved = true; moved && dueSeat() == seat;)
        moved = move();
}

bool ComputerTurns::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show)
        awaitMove();
    else if (event->type() == QEvent::Hide)
        m_pace.stop();
    return QObject::eventFilter(watched, event);
}

std::optional<std::size_t> ComputerTurns::dueSeat() const {
    if (m_table.stage() != GameTab::Stage::Playing)
        return std::nullopt;
    const std::size_t seat = Play(m_table.type(), m_table.match()).turn().value().seat;
    return skillOf(m_table.match().seats[seat].playerId) ? std::optional(seat) : std::nullopt;
}

// A computer that is waiting for the coach, or whose move cannot be saved, is asked again by the coach or by
// Skip.
bool ComputerTurns::move() {
    m_pace.stop();
    const std::optional<int> action =
        dueSeat() ? computerAction(m_table.type(), Play(m_table.type(), m_table.match()),
                                   m_service.coach().get(), m_random)
                  : std::nullopt;
    return action && m_service.act(*action);
}

} // namespace parlour
