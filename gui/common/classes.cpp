#include "gui/common/classes.h"

#include "core/text/unicode.h"
#include "gui/common/translation.h"

#include <QMetaEnum>
#include <QSettings>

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
    m_pupils.clear();
    for (const Player& player : players) {
        if (!player.getClassName().empty())
            m_pupils[toText(player.getClassName())].insert(player.getId());
    }
    m_names = m_pupils.keys();
    std::sort(m_names.begin(), m_names.end(), [](const QString& left, const QString& right) {
        return sortKey(left.toStdString()) < sortKey(right.toStdString());
    });
}

QString Classes::chosen(Place place) const {
    const QString name = m_chosen.value(nameOf(place)).toString();
    return m_pupils.contains(name) ? name : QString();
}

void Classes::choose(Place place, const QString& name) {
    m_chosen[nameOf(place)] = name;
    if (m_settings)
        m_settings->setValue(settingsKey, m_chosen);
    emit narrowed(place);
}

} // namespace parlour
