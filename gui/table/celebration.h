#pragma once

#include "core/games/game_type.h"
#include "core/statistics/series.h"
#include "gui/common/sounds.h"

class QWidget;

namespace parlour {

class Confetti;

/// Marks a win or a record at one table, and keeps the score of its series of matches.
class Celebration {
public:
    /// What the table should add to a move.
    struct Cheer {
        QString news;                            ///< Empty if there is none.
        std::optional<Sounds::Sound> sound = {}; ///< In place of the move's own.
    };

    /// The confetti falls over @p table.
    Celebration(const GameType& type, QWidget* table);

    /// Takes in a @p match that has just been moved in, while the game's record was @p recordBefore.
    Cheer follow(const Match& match, std::int64_t recordBefore);

private:
    const GameType& m_type;
    Confetti* m_confetti;
    Series m_series;
};

} // namespace parlour
