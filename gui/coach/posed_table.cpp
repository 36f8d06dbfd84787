#include "gui/coach/posed_table.h"

#include "core/storage/schema.h"
#include "gui/coach/coached_tab.h"
#include "gui/common/dealer.h"
#include "gui/common/roster.h"
#include "gui/table/game_list.h"

namespace parlour {

PosedTable::PosedTable(Match match)
    : m_database(":memory:", Database::Role::Scratch), m_settings(QString(), QSettings::IniFormat) {
    migrate(m_database, schemaSteps());
    m_roster = std::make_unique<Roster>(PlayerStore(m_database), m_changes);
    Match seated = match;
    for (Seat& seat : seated.seats)
        seat.moves.clear();
    m_dealer = std::make_unique<Dealer>(m_database, m_changes, 0, Assignment{{}, seated, {}});
    std::unique_ptr<GameTab> table(makeGameTab(match.game, *m_dealer, *m_roster, m_settings));
    if (!qobject_cast<CoachedTab*>(table.get()))
        return;
    m_table.reset(static_cast<CoachedTab*>(table.release()));
    const std::size_t mover = Play(gameType(match.game), match).turn().value().seat;
    if (Seat& seat = match.seats[mover]; skillOf(seat.playerId))
        seat.playerId = newId();
    match.id = newId(); // without one, a table takes it for not yet begun
    m_table->pose(match);
}

PosedTable::~PosedTable() = default;

} // namespace parlour
