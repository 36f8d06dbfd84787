#pragma once

#include <QWidget>

class QComboBox;

namespace parlour {

class Player;
class Roster;

/// Chooses who sits in one seat, and leads to the new-player form.
class PlayerPicker : public QWidget {
    Q_OBJECT

public:
    /// @p name is the seat's accessible name.
    PlayerPicker(Roster& roster, const QString& name);

    /// Null while nobody is chosen. Valid until the roster changes.
    [[nodiscard]] const Player* player() const;
    /// Chooses that player, or nobody if there is none, without sending picked().
    void choose(const std::string& id);

signals:
    /// The user chose or added a player.
    void picked();
    /// The user has made a new player for this seat, after picked().
    void added();

private:
    void askForNewPlayer();

    Roster& m_roster;
    QComboBox* m_list;
    std::string m_id;
};

} // namespace parlour
