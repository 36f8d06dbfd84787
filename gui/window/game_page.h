#pragma once

#include "gui/window/split_page.h"

#include <QPointer>

class QAction;

namespace parlour {

class Classes;
class Dealer;
class Exporter;
class OddsPanel;
class PuzzlePage;

/// A game's table, and beside it the game's own panel or the odds. Puzzles take the place of both.
class GamePage : public SplitPage {
    Q_OBJECT

public:
    /// What the panels need of the window. All of it must outlive the page.
    struct Surroundings {
        const Dealer& dealer;    ///< For the store and its changes.
        Exporter& exporter;      ///< For charts and reports.
        QSettings& settings;     ///< For the user's preferences.
        Classes& classes;        ///< To which the odds can be narrowed.
        const QAction& showOdds; ///< Checked while exact odds and coaches are wanted.
        std::uint64_t seed;      ///< Fixes the simulations.
    };

    /// Takes over @p game.
    GamePage(GameTab* game, const Surroundings& surroundings);

private:
    void showPanel();
    void showPuzzles(PuzzlePage* page);
    void addOddsPanel();
    void letFill(const OddsPanel* odds);

    GameTab& m_game;
    Surroundings m_around;
    QWidget* m_own;
    OddsPanel* m_odds;
    QPointer<PuzzlePage> m_puzzles;
};

} // namespace parlour
