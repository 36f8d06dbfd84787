#include "gui/common/classes.h"

#include "core/text/unicode.h"
#include "gui/common/translation.h"

#include <QMetaEnum>
#include <QSettings>
#include <unordered_set>

namespace parlour {
namespace {

constexpr const char* settingsKey = "window/classes";

QString nameOf(Classes::Place place) {
    return QMetaEnum::fromType<Classes::Place>().valueToKey(place);
}

} // namespace

void Classes::rememberIn(QSettings& settings) {
    m_settings = &settings;
    m_chosen = settings.value(settingsKey).toMap();
}

void Classes::list(const std::vector<Player>& players) {
    m_players = &players;
    std::unordered_set<std::string_view> names;
    std::multimap<std::string, QString> sorted;
    for (const Player& player : players) {
        if (const std::string& name = player.getClassName(); !name.empty() && names.insert(name).second)
            sorted.emplace(sortKey(name), toText(name));
    }
    m_names.clear();
    for (const auto& entry : sorted)
        m_names << entry.second;
}

QString Classes::chosen(Place place) const {
    const QString name = m_chosen.value(nameOf(place)).toString();
    return m_names.contains(name) ? name : QString();
}

std::set<std::string> Classes::pupils(Place place) const {
    const std::string name = chosen(place).toStdString();
    std::set<std::string> ids;
    for (std::size_t at = 0; !name.empty() && at < m_players->size(); ++at) {
        if ((*m_players)[at].getClassName() == name)
            ids.insert((*m_players)[at].getId());
    }
    return ids;
}

void Classes::choose(Place place, const QString& name) {
    m_chosen[nameOf(place)] = name;
    if (m_settings)
        m_settings->setValue(settingsKey, m_chosen);
    emit narrowed(place);
}

} // namespace parlour
