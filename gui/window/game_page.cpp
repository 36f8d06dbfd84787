#include "gui/window/game_page.h"

#include "gui/coach/puzzle_page.h"
#include "gui/coach/review_view.h"
#include "gui/odds/odds_panel.h"
#include "gui/table/game_tab.h"

#include <QAction>
#include <QApplication>
#include <QLayout>

namespace parlour {

GamePage::GamePage(GameTab* game, const Surroundings& surroundings)
    : SplitPage(game, nullptr, surroundings.settings), m_game(*game), m_around(surroundings),
      m_own(game->makeSidePanel(surroundings.exporter)), m_odds(qobject_cast<OddsPanel*>(m_own)) {
    if (m_own)
        addSide(m_own);
    if (m_odds) { // the game has made an Odds panel of its own
        m_own = nullptr;
        letFill(m_odds);
    }
    showPanel();
    connect(game, &GameTab::matchShown, this, &GamePage::showPanel);
    connect(&m_around.showOdds, &QAction::toggled, this, &GamePage::showPanel);
    if (const auto* review = findChild<ReviewView*>())
        connect(review, &ReviewView::puzzlesMade, this, &GamePage::showPuzzles);
}

void GamePage::showPuzzles(PuzzlePage* page) {
    m_puzzles = page;
    page->setParent(nullptr, Qt::Widget);
    page->layout()->setContentsMargins({});
    const QPointer<QWidget> opener = focusWidget();
    addWidget(page);
    setFocusProxy(page);
    m_game.hide();
    m_own->hide();
    connect(page, &PuzzlePage::closed, this, [this, opener] {
        m_puzzles.clear();
        setFocusProxy(&m_game);
        m_game.show();
        showPanel();
        (opener && opener->isVisible() ? opener.data() : &m_game)->setFocus();
    });
}

void GamePage::showPanel() {
    if (m_puzzles) // a new game has been asked for, or the players or the view have changed
        m_puzzles->close();
    const bool isOwn = m_own && m_game.wantsOwnPanel();
    if (!isOwn && !m_odds)
        addOddsPanel();
    const auto show = [this](QWidget* side, bool isWanted) {
        if (!side || side->isHidden() != isWanted)
            return;
        if (side->isAncestorOf(QApplication::focusWidget()))
            m_game.setFocus();
        side->setVisible(isWanted);
        fill(false);
    };
    // A coach has nothing but theory; the tally of such a game is on its table.
    show(m_own, isOwn && m_around.showOdds.isChecked());
    show(m_odds, !isOwn);
}

void GamePage::addOddsPanel() {
    m_odds = new OddsPanel(m_game.type(), m_around.dealer, m_around.exporter, m_around.seed,
                           m_around.settings, m_around.classes);
    m_odds->showTheory(m_around.showOdds.isChecked());
    connect(&m_around.showOdds, &QAction::toggled, m_odds, &OddsPanel::showTheory);
    m_game.furnish(*m_odds);
    const auto follow = [this] {
        m_game.hasSetup() ? m_odds->showMatch(m_game.match()) : m_odds->showNothing();
    };
    follow();
    connect(&m_game, &GameTab::matchShown, m_odds, follow);
    addSide(m_odds);
    letFill(m_odds);
}

void GamePage::letFill(const OddsPanel* odds) {
    connect(odds, &OddsPanel::fillRequested, this, &SplitPage::fill);
    connect(this, &SplitPage::dragged, odds, &OddsPanel::showFilling);
}

} // namespace parlour
