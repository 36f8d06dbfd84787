#pragma once

#include "core/games/five_dice/five_dice.h"
#include "core/odds/tally.h"
#include "gui/coach/coached_tab.h"

class QShortcut;

namespace parlour {

class BarList;
class DiceRow;
class ScoreCard;

/// The Five Dice table: the score card beside the dice and their tray.
class FiveDiceTab : public CoachedTab {
    Q_OBJECT

public:
    FiveDiceTab(Dealer& dealer, Roster& roster, QSettings& settings);

    [[nodiscard]] QWidget* makeSidePanel(Exporter& exporter) override;
    [[nodiscard]] PiecePainter pictureOf(int action) const override;
    [[nodiscard]] int percentOfWidth() const override { return 66; }

signals:
    /// The dice, or those that are kept, may have changed.
    void diceShown();
    /// The perfect games have been played.
    void perfectGamesReady();

protected:
    QAbstractButton* showTable() override;
    [[nodiscard]] QString announcement() const override;
    [[nodiscard]] Sounds::Sound soundOfMove() const override;
    [[nodiscard]] bool isDramatic() const override;

private:
    [[nodiscard]] const five_dice::FiveDicePosition& game() const;
    [[nodiscard]] int rollAction() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString news() const;
    [[nodiscard]] QString guidance() const;
    void showAdvised();
    void addKeys();
    void followKept();
    void playPerfectGames();
    void showPatterns(BarList* list) const;

    ScoreCard* m_card;
    DiceRow* m_dice;
    Label* m_banner;
    Label* m_news;
    Label* m_guidance;
    TableButton* m_roll;
    QWidget* m_seats = nullptr;
    std::vector<QShortcut*> m_arrows;
    Tally m_perfectGames; // their final scores
    Job m_simulating;
};

/// Five Dice's entry in the window's list of games.
GameUi fiveDiceUi();

} // namespace parlour
