#pragma once

#include "core/games/play.h"

#include <QTimer>

namespace parlour {

class GameTab;
class MatchCoach;

/// Moves for the computers at one table, at a child's pace. They wait while the table is hidden, and while a
/// dialog is open.
class ComputerTurns : public QObject {
    Q_OBJECT

public:
    /// What the table does for the computers.
    struct Service {
        std::function<bool(int action)> act; ///< Saves and shows an action, and says whether it could.
        std::function<std::chrono::milliseconds()> pause; ///< For looking at the last move.
        std::function<const MatchCoach*()> coach;         ///< Gives null if there is none, or none yet.
    };

    /// Follows @p table, and draws the computers' whims from @p random.
    ComputerTurns(GameTab& table, Random& random, Service service);

    /// Starts the wait for a computer's move, if one is due. A table calls it when its coach has come.
    void awaitMove();
    /// Makes the rest of a computer's turn at once.
    void skip();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> dueSeat() const;
    [[nodiscard]] std::optional<int> dueAction();
    void move();

    GameTab& m_table;
    Random& m_random;
    Service m_service;
    QTimer m_pace;
    std::optional<std::size_t> m_hurried; // the seat that was to be skipped while it waited for the coach
};

} // namespace parlour
