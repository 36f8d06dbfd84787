#pragma once

#include "core/storage/player_store.h"
#include "gui/common/classes.h"

#include <QAbstractTableModel>

namespace parlour {

class Changes;

/// The players in alphabetical order: one model for the Players tab and every picker. Edits go to the
/// store first, and throw an Error if it refuses them.
class Roster : public QAbstractTableModel {
    Q_OBJECT

public:
    /// PickerColumn is the name again, with a class or a number where several players share it.
    enum Column { NameColumn, TagColumn, DiceColumn, PickerColumn, ClassColumn, ColumnCount };

    /// Reads the store now, and again whenever the players change.
    Roster(PlayerStore store, Changes& changes);

    /// In the order of the rows.
    [[nodiscard]] const std::vector<Player>& players() const { return m_players; }
    /// −1 if there is no such player.
    [[nodiscard]] int rowOf(const std::string& id) const;

    /// Null if there is no such player. It is valid until the roster changes.
    [[nodiscard]] const Player* find(const std::string& id) const;
    /// The first name of the player with that @p id or, if one of the @p others has it too, their
    /// PickerColumn.
    [[nodiscard]] QString shortName(const std::string& id, const std::vector<std::string>& others) const;
    /// The ID of whoever was added first; empty if there is nobody.
    [[nodiscard]] const std::string& firstId() const { return m_firstId; }
    /// The IDs of those who are playing, in the order in which they were chosen.
    [[nodiscard]] const std::vector<std::string>& chosen() const { return m_chosen; }

    /// The classes of the players.
    [[nodiscard]] Classes& classes() const { return *m_classes; }
    /// For edits that are made in a job.
    [[nodiscard]] const std::string& databasePath() const { return m_store.databasePath(); }
    /// Through which such a job says that it is done.
    [[nodiscard]] Changes& changes() const { return m_changes; }

    /// Returns the new player's ID.
    std::string add(const Player& player);
    /// Stores a changed copy of one of players().
    void update(const Player& player);
    /// Stores a player's dice without resetting the views, since nothing else depends on them.
    void setDice(const std::string& id, std::unique_ptr<Rollable> dice);
    /// Stores who is playing.
    void setChosen(const std::vector<std::string>& ids);
    /// Whether a player has the tutor on; nothing if they have never chosen.
    [[nodiscard]] std::optional<bool> tutorOf(const std::string& id) const;
    /// Stores that choice.
    void setTutor(const std::string& id, bool isOn);
    /// See PlayerStore::remove().
    void remove(const std::string& id);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The user has changed chosen(). A reset of the model may change it too.
    void chosenChanged();

private:
    void load();

    PlayerStore m_store;
    Changes& m_changes;
    std::vector<Player> m_players;
    std::string m_firstId;
    std::vector<std::string> m_chosen;
    std::map<std::string, bool> m_tutors;
    QHash<int, Message> m_labelsOfNamesakes; // by row
    std::unique_ptr<Classes> m_classes = std::make_unique<Classes>();
};

} // namespace parlour
