#pragma once

#include "gui/table/game_tab.h"

namespace parlour {

class DiceTray;
class FruitRow;
class PrizeBoard;

/// Fruit Dice's table. The seats can be changed between games.
class FruitDiceTab : public GameTab {
    Q_OBJECT

public:
    FruitDiceTab(Dealer& dealer, Roster& roster, QSettings& settings);

protected:
    void showMatch() override;
    [[nodiscard]] QString announcement() const override;

private:
    void roll(bool wholeGame);
    void showSeats();

    Label* m_heading;
    Label* m_prize;
    DiceTray* m_die;
    PrizeBoard* m_prizes;
    QAbstractButton* m_roll;
    QAbstractButton* m_rollAll;
    QAbstractButton* m_playAgain;
    std::vector<FruitRow*> m_rows;
};

/// Fruit Dice's entry in the window's list of games.
GameUi fruitDiceUi();

} // namespace parlour
