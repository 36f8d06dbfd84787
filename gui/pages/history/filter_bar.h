#pragma once

#include "core/storage/history_row.h"
#include "gui/common/rows_model.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace parlour {

class Classes;
class Roster;
class RosterView;

/// The controls that choose part of the history.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(const Roster& roster);

    /// What the controls ask for. Days are the reader's own, from midnight to midnight.
    [[nodiscard]] HistoryFilter filter() const;
    /// filter() without the class, for a view that narrows itself.
    [[nodiscard]] HistoryFilter filterForAnyClass() const;
    /// Whether any control narrows the history.
    [[nodiscard]] bool isNarrowed() const;

signals:
    /// filter() has changed.
    void changed();

private:
    void listPlayers();

    Classes& m_classes;
    RosterView* m_view;
    RowsModel m_players{QStringList(1)};
    std::string m_playerId;
    QComboBox* m_game;
    QComboBox* m_player;
    QComboBox* m_outcome;
    QComboBox* m_period;
    QDateEdit* m_from;
    QDateEdit* m_to;
};

} // namespace parlour
