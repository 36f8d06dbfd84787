#pragma once

#include "gui/common/roster.h"

namespace parlour {

/// The rows of a Roster that are in the class of one place, and that fit a search.
class RosterView : public QAbstractTableModel {
    Q_OBJECT

public:
    /// It follows the @p roster, and the class that is chosen for that @p place.
    RosterView(const Roster& roster, Classes::Place place, QObject* parent);

    /// Keeps those whose name or tag holds every word of @p text, whatever its case and accents.
    void search(const QString& text);
    /// Lists that player whatever their class, in place of the last one that was.
    void include(const std::string& id);

    /// Valid until the roster changes.
    [[nodiscard]] const Player& playerAt(int row) const { return m_roster.players().at(m_rows.at(row)); }
    /// −1 if that player is not listed.
    [[nodiscard]] int rowOf(const std::string& id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void findRows();

    const Roster& m_roster;
    Classes::Place m_place;
    std::vector<std::string> m_words;
    std::vector<std::string> m_searchable; // for each player, from the first search on
    std::string m_included;
    std::vector<int> m_rows;
};

} // namespace parlour
