#pragma once

#include "core/games/game_type.h"

#include <QWidget>

#include <set>

namespace parlour {

/// A game's computers, the easiest first. Those that have been beaten have a tick, and the next is lit.
class LadderRow : public QWidget {
    Q_OBJECT

public:
    explicit LadderRow(const GameType& type);

    /// Shows which have been @p beaten.
    void showBeaten(const std::set<Skill>& beaten);

signals:
    /// The user wants to play the computer of that @p skill.
    void challenged(parlour::Skill skill);

private:
    class Rung;

    const GameType& m_type;
    std::vector<Rung*> m_rungs;
};

} // namespace parlour
