#include "gui/common/roster.h"

#include "core/text/error.h"
#include "gui/common/changes.h"
#include "gui/common/face.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"

#include <QDebug>

#include <algorithm>

namespace parlour {

Roster::Roster(PlayerStore store, Changes& changes) : m_store(store), m_changes(changes) {
    load();
    connect(&changes, &Changes::playersChanged, this, [this] {
        try {
            load();
        } catch (const Error& error) {
            qWarning() << "Keeping the players as they were last read:" << logTextOf(error).c_str();
        }
    });
}

void Roster::load() {
    std::vector<Player> all = m_store.all();
    m_tutors = m_store.tutors();
    m_chosen = m_store.chosen();
    m_firstId = all.empty() ? "" : all.front().getId();
    beginResetModel();
    m_players = sortedByName(std::move(all));
    m_labelsOfNamesakes.clear();
    for (auto first = m_players.begin(), end = first; first != m_players.end(); first = end) {
        const std::string name = first->getName().getFullName();
        end = std::find_if(first + 1, m_players.end(),
                           [&](const Player& each) { return each.getName().getFullName() != name; });
        if (end - first == 1)
            continue;
        for (auto row = static_cast<int>(first - m_players.begin());
             const Message& label : labelsOf({first, end}))
            m_labelsOfNamesakes[row++] = label;
    }
    m_classes->list(m_players);
    endResetModel();
    emit m_classes->listed();
}

int Roster::rowOf(const std::string& id) const {
    const auto found = std::find_if(m_players.begin(), m_players.end(),
                                    [&](const Player& each) { return each.getId() == id; });
    return found == m_players.end() ? -1 : static_cast<int>(found - m_players.begin());
}

const Player* Roster::find(const std::string& id) const {
    const int row = rowOf(id);
    return row < 0 ? nullptr : &m_players[row];
}

QString Roster::shortName(const std::string& id, const std::vector<std::string>& others) const {
    const Name& name = m_players.at(rowOf(id)).getName();
    const bool isShared = std::ranges::any_of(others, [&](const std::string& other) {
        return other != id && find(other) && find(other)->getName().getFirstName() == name.getFirstName();
    });
    return isShared ? data(index(rowOf(id), PickerColumn)).toString() : toText(name.displayFirst());
}

std::string Roster::add(const Player& player) {
    std::string id = m_store.add(player);
    emit m_changes.playersChanged();
    return id;
}

void Roster::update(const Player& player) {
    m_store.update(player);
    emit m_changes.playersChanged();
}

void Roster::setDice(const std::string& id, std::unique_ptr<Rollable> dice) {
    const int row = rowOf(id);
    Player player = m_players.at(row);
    if (player.getRollable().getNotation() == dice->getNotation())
        return;
    player.setRollable(std::move(dice));
    m_store.update(player);
    m_players[row] = std::move(player);
    emit dataChanged(index(row, DiceColumn), index(row, DiceColumn));
}

void Roster::setChosen(const std::vector<std::string>& ids) {
    m_store.setChosen(ids);
    m_chosen = ids;
    emit chosenChanged();
}

std::optional<bool> Roster::tutorOf(const std::string& id) const {
    const auto chosen = m_tutors.find(id);
    return chosen == m_tutors.end() ? std::nullopt : std::optional(chosen->second);
}

void Roster::setTutor(const std::string& id, bool isOn) {
    m_store.setTutor(id, isOn);
    m_tutors[id] = isOn;
}

void Roster::remove(const std::string& id) {
    m_store.remove(id);
    emit m_changes.playersChanged();
}

int Roster::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_players.size());
}

int Roster::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant Roster::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::DecorationRole &&
        (index.column() == NameColumn || index.column() == PickerColumn))
        return Face(m_players[index.row()]).icon();
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const Player& player = m_players[index.row()];
    switch (index.column()) {
    case NameColumn:
        return toText(player.getName().display());
    case TagColumn:
        return toText(player.getGamerTag());
    case DiceColumn:
        return toText(player.getRollable().getNotation());
    case ClassColumn:
        return toText(player.getClassName());
    default:
        return toText(m_labelsOfNamesakes.value(index.row(), player.getName().display()));
    }
}

QVariant Roster::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Gamer tag"), tr("Dice"), QString(), tr("Class")}.value(section);
}

} // namespace parlour
