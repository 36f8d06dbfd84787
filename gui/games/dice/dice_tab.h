#pragma once

#include "gui/table/game_tab.h"

class QLineEdit;

namespace parlour {

class DiceTray;
class RecentRolls;
class TableButton;

/// The Dice table: it rolls the chosen player's own dice, and changes them.
class DiceTab : public GameTab {
    Q_OBJECT

public:
    DiceTab(Dealer& dealer, Roster& roster, QSettings& settings);

protected:
    void showMatch() override;
    [[nodiscard]] std::string setup() const override;
    void seatsChanged() override;

private:
    using Preset = std::pair<QString, QString>; // the notation, and the same in words

    QLayout* makePresets(std::initializer_list<Preset> presets);
    void checkDice();
    void pointAt(int position);
    void rememberDice();
    void roll(int times);

    QLineEdit* m_field;
    DiceTray* m_tray;
    Label* m_total;
    RecentRolls* m_recent;
    TableButton* m_rollHundred = nullptr;
    std::vector<TableButton*> m_usualDice;
    std::string m_owner; // whose dice the field holds
};

/// The Dice game's entry in the window's list of games.
GameUi diceUi();

} // namespace parlour
