#pragma once

#include "core/storage/database.h"
#include "gui/common/changes.h"

#include <QSettings>

namespace parlour {

class CoachedTab;
class Dealer;
class Roster;

/// A game's own table with a choice on it that can only be tried. A table needs a store, players and
/// settings; these are empty ones, so it cannot touch the user's.
class PosedTable {
public:
    /// Puts an unfinished @p match on the table. A person sits in for a computer that is to move.
    explicit PosedTable(Match match);
    PosedTable(const PosedTable&) = delete;
    PosedTable& operator=(const PosedTable&) = delete;
    ~PosedTable();

    /// Null for a game whose table is no CoachedTab. It goes when this does.
    [[nodiscard]] CoachedTab* table() const { return m_table.get(); }

private:
    Database m_database;
    Changes m_changes;
    QSettings m_settings;
    std::unique_ptr<Roster> m_roster;
    std::unique_ptr<Dealer> m_dealer;
    std::unique_ptr<CoachedTab> m_table;
};

} // namespace parlour
