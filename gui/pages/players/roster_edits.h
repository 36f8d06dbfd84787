#pragma once

#include "core/players/player.h"

#include <QCoreApplication>

class QWidget;

namespace parlour {

class Database;
class Roster;
struct Progress;

/// The changes to several players at once. Each asks first, and is then made in the background.
class RosterEdits {
    Q_DECLARE_TR_FUNCTIONS(parlour::RosterEdits)

public:
    /// Dialogs open over @p parent.
    RosterEdits(const Roster& roster, QWidget* parent) : m_roster(roster), m_parent(parent) {}

    /// Into a class, or out of theirs.
    void move(const std::vector<Player>& players) const;
    /// Makes one of two @p players.
    void merge(const std::vector<Player>& players) const;
    /// As PlayerStore::remove().
    void remove(const std::vector<Player>& players) const;
    /// Erases its names and, if the user wants, its results and what the backups hold of them.
    void removeClass(const QString& name) const;

private:
    /// Gives what it could not do, which is shown.
    using Work = std::function<std::vector<Message>(Database&, const Progress&)>;
    void run(Work work) const;

    const Roster& m_roster;
    QWidget* m_parent;
};

} // namespace parlour
