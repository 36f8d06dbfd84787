#include "gui/table/computer_turns.h"

#include "core/coach/match_coach.h"
#include "gui/table/game_tab.h"

#include <QApplication>

#include <utility>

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
    const std::optional<std::size_t> hurried = std::exchange(m_hurried, {});
    if (!m_table.isVisible() || !dueSeat())
        m_pace.stop();
    else if (hurried == dueSeat() && !QApplication::activeModalWidget())
        skip();
    else if (!m_pace.isActive())
        m_pace.start(m_service.pause());
}

void ComputerTurns::skip() {
    const std::optional<std::size_t> seat = dueSeat();
    for (bool moved = true; moved && seat && dueSeat() == seat;) {
        m_pace.stop();
        const std::optional<int> action = dueAction();
        m_hurried = action ? std::nullopt : seat;
        moved = action && m_service.act(*action);
    }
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

std::optional<int> ComputerTurns::dueAction() {
    if (!dueSeat())
        return std::nullopt;
    const Play play(m_table.type(), m_table.match());
    const MatchCoach* known = m_service.coach();
    return computerAction(m_table.type(), play, known ? known->coach().get() : nullptr, m_random,
                          known ? known->ending(play.position()) : nullptr);
}

// A computer that is waiting for the coach, or whose move cannot be saved, is asked again by the coach or by
// Skip.
void ComputerTurns::move() {
    if (const std::optional<int> action = dueAction())
        m_service.act(*action);
}

} // namespace parlour
