#pragma once

#include "core/players/player.h"
#include "gui/common/job.h"

#include <QWidget>

namespace parlour {

class Changes;
class Chart;
class Label;

/// One player's face, records, puzzles and form, and whether their choices are improving. It does no work
/// while hidden.
class PlayerPage : public QWidget {
    Q_OBJECT

public:
    PlayerPage(std::string databasePath, const Changes& changes);

    /// Nobody, if they have no ID.
    void showPlayer(const Player& player);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void read();

    std::string m_databasePath;
    Player m_player;
    Chart* m_card;
    Label* m_marks;
    Chart* m_trend;
    Job m_reading;
};

} // namespace parlour
