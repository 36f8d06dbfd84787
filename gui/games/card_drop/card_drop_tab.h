#pragma once

#include "gui/table/game_tab.h"

#include <array>

class QLineEdit;

namespace parlour {

class BigCard;
class CardDrop;
class CardRow;
class TableButton;

/// Card Drop's table: the set-up, the game itself and a farewell.
class CardDropTab : public GameTab {
    Q_OBJECT

public:
    CardDropTab(Dealer& dealer, Roster& roster, QSettings& settings);

    void rematch() override;

protected:
    void showMatch() override;
    [[nodiscard]] QString announcement() const override;
    [[nodiscard]] Sounds::Sound soundOfMove() const override { return Sounds::Flip; }
    [[nodiscard]] std::string setup() const override;

private:
    QWidget* makeSetupPage();
    QWidget* makeGamePage();
    QWidget* makeFarewellPage();
    void showGame(const CardDrop& game);
    void start();
    void drop(bool wholeTurn);

    QLineEdit* m_drops = nullptr;
    Notice* m_dropsNotice = nullptr;
    Label* m_heading = nullptr;
    Label* m_prompt = nullptr;
    Label* m_banner = nullptr;
    Label* m_greetings = nullptr;
    BigCard* m_card = nullptr;
    std::array<CardRow*, 2> m_rows{};
    TableButton* m_start = nullptr;
    TableButton* m_dropCard = nullptr;
    TableButton* m_playAgain = nullptr;
    TableButton* m_comeBack = nullptr;
    QWidget* m_dropButtons = nullptr;
    QWidget* m_endButtons = nullptr;
    QWidget* m_setupPage = nullptr;
    QWidget* m_gamePage = nullptr;
    QWidget* m_farewellPage = nullptr;
    bool m_leaving = false;
};

/// Card Drop's entry in the window's list of games.
GameUi cardDropUi();

} // namespace parlour
