#pragma once

#include "core/players/computer.h"

#include <QWidget>

class QComboBox;

namespace parlour {

class Player;
class Roster;
class RosterView;
class RowsModel;

/// Chooses who sits in one seat, from the class of Classes::Seats, and leads to the new-player form.
class PlayerPicker : public QWidget {
    Q_OBJECT

public:
    /// @p name is the seat's accessible name. The @p computers head the list.
    PlayerPicker(Roster& roster, const QString& name, std::vector<Skill> computers = {});

    /// The ID of the player or computer that is chosen; empty if there is none.
    [[nodiscard]] std::string chosenId() const;
    /// Null while no person is chosen. Valid until the roster changes.
    [[nodiscard]] const Player* player() const;
    /// Chooses that player, or nobody if there is none, without sending picked().
    void choose(const std::string& id);
    /// Lists other @p computers. The last takes the place of a chosen one that is not among them.
    void offer(const std::vector<Skill>& computers);
    /// Leaves only the name of whoever is chosen now.
    void lock();

signals:
    /// The user chose or added a player.
    void picked();
    /// The user has made a new player for this seat, after picked().
    void added();

private:
    void listComputers();
    void askForNewPlayer();

    Roster& m_roster;
    RosterView* m_view;
    std::vector<Skill> m_computers;
    RowsModel* m_machines;
    QComboBox* m_list;
    std::string m_id;
};

} // namespace parlour
