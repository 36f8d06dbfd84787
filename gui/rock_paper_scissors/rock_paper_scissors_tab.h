#pragma once

#include "core/games/rock_paper_scissors/hand.h"
#include "core/storage/history_listing.h"
#include "gui/common/job.h"
#include "gui/game_tab.h"

class QLineEdit;

namespace parlour {

class Hands;
class TextView;

/// The Rock Paper Scissors table, with the chosen player's tally and recent rounds.
class RockPaperScissorsTab : public GameTab {
    Q_OBJECT

public:
    RockPaperScissorsTab(Dealer& dealer, Roster& roster, QSettings& settings);

protected:
    void showMatch() override;
    void seatsChanged() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the history holds on one player.
    struct Past {
        PlayerTotals tally;
        std::vector<Match> rounds; // the latest, oldest first
    };

    static Past readPast(const std::string& databasePath, const std::string& playerId,
                         const Progress& progress);
    bool playHand(Hand hand);
    void playTyped();
    void showPast();

    Label* m_banner;
    Hands* m_hands;
    Label* m_playerPick;
    Label* m_computerPick;
    Label* m_tally;
    TextView* m_recent;
    QLineEdit* m_field;
    Past m_past;
    Job m_reading;
};

} // namespace parlour
