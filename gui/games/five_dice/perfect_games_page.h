#pragma once

#include "core/games/match.h"
#include "core/odds/tally.h"

#include <QWidget>

namespace parlour {

class Chart;
class Label;

/// How perfect games of Five Dice end, and where the scores of a match stand among them.
class PerfectGamesPage : public QWidget {
    Q_OBJECT

public:
    PerfectGamesPage();

    /// Charts the final @p scores, if there are any yet, and marks those of the seats of a @p finished match.
    void showGames(const Tally& scores, const Match& finished);

private:
    Label* m_source;
    Chart* m_chart;
    Label* m_standings;
};

} // namespace parlour
