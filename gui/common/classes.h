#pragma once

#include "core/players/player.h"

#include <QObject>
#include <QVariantMap>

#include <set>

class QSettings;

namespace parlour {

/// The classes of a Roster, and the one to which each part of the window is narrowed.
class Classes : public QObject {
    Q_OBJECT

public:
    /// The parts of the window. Each remembers its own class.
    enum Place { Players, Seats, History, Odds, Lessons };
    Q_ENUM(Place)

    /// @p settings must outlive it. Until this is called, choices are only kept in memory.
    void rememberIn(QSettings& settings);
    /// Takes the classes from the @p players, without a signal. They must stay as they are until the next
    /// call.
    void list(const std::vector<Player>& players);

    /// In alphabetical order.
    [[nodiscard]] const QStringList& names() const { return m_names; }
    /// Empty for everybody, which is also what a class that has gone becomes.
    [[nodiscard]] QString chosen(Place place) const;
    /// The IDs of the pupils of that class; none if it is everybody.
    [[nodiscard]] std::set<std::string> pupils(Place place) const;
    /// Narrows a @p place to the class of that @p name.
    void choose(Place place, const QString& name);

signals:
    /// The names or their pupils may have changed.
    void listed();
    /// The user has chosen another class for that @p place.
    void narrowed(parlour::Classes::Place place);

private:
    QStringList m_names;
    const std::vector<Player>* m_players = nullptr;
    QVariantMap m_chosen; // by the name of the place
    QSettings* m_settings = nullptr;
};

} // namespace parlour
