#include "gui/common/roster_view.h"

#include "core/exchange/class_words.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {

RosterView::RosterView(const Roster& roster, Classes::Place place, QObject* parent)
    : QAbstractTableModel(parent), m_roster(roster), m_place(place) {
    findRows();
    connect(&roster, &Roster::modelReset, this, [this] {
        m_searchable.clear();
        findRows();
    });
    connect(&roster.classes(), &Classes::narrowed, this, [this](Classes::Place narrowed) {
        if (narrowed == m_place)
            findRows();
    });
}

void RosterView::search(const QString& text) {
    m_words = wordsOf(text.toStdString());
    findRows();
}

void RosterView::include(const std::string& id) {
    if (std::exchange(m_included, id) != id && rowOf(id) < 0 && m_roster.rowOf(id) >= 0)
        findRows();
}

void RosterView::findRows() {
    const std::vector<Player>& players = m_roster.players();
    while (!m_words.empty() && m_searchable.size() < players.size()) {
        const Player& next = players[m_searchable.size()];
        m_searchable.push_back(plainWords(next.getName().getFullName() + ' ' + next.getGamerTag()));
    }
    const std::string className = m_roster.classes().chosen(m_place).toStdString();
    beginResetModel();
    m_rows.clear();
    for (int row = 0; row < std::ssize(players); ++row) {
        const auto isIn = [&](const std::string& word) {
            return m_searchable[row].find(word) != std::string::npos;
        };
        if ((className.empty() || players[row].getClassName() == className ||
             players[row].getId() == m_included) &&
            std::ranges::all_of(m_words, isIn))
            m_rows.push_back(row);
    }
    endResetModel();
}

int RosterView::rowOf(const std::string& id) const {
    const auto found = std::ranges::find(m_rows, m_roster.rowOf(id));
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int RosterView::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RosterView::columnCount(const QModelIndex& parent) const {
    return m_roster.columnCount(parent);
}

QVariant RosterView::data(const QModelIndex& index, int role) const {
    return index.isValid() ? m_roster.index(m_rows.at(index.row()), index.column()).data(role) : QVariant();
}

QVariant RosterView::headerData(int section, Qt::Orientation orientation, int role) const {
    return m_roster.headerData(section, orientation, role);
}

} // namespace parlour
