#pragma once

#include "core/games/rock_paper_scissors/rival.h"
#include "core/statistics/history_listing.h"
#include "gui/common/job.h"
#include "gui/table/game_tab.h"

class QLineEdit;

namespace parlour {

class Chart;
class Hands;
class RecentRounds;
class TextView;

/// The Rock Paper Scissors table, with the chosen player's tally, running score and recent rounds, and what
/// the Learner makes of them.
class RockPaperScissorsTab : public GameTab {
    Q_OBJECT

public:
    RockPaperScissorsTab(Dealer& dealer, Roster& roster, QSettings& settings);

protected:
    void showMatch() override;
    [[nodiscard]] Sounds::Sound soundOfMove() const override { return Sounds::Flip; }
    [[nodiscard]] std::string setup() const override;
    void seatsChanged() override;

private:
    QLayout* makeThrows();
    [[nodiscard]] std::string playerId() const;
    void countTally();
    bool playHand(Hand hand);
    void playTyped();
    void forget();
    void showTally();
    void showPast();

    QAbstractButton* m_challenge;
    QAbstractButton* m_forget;
    Label* m_banner;
    Hands* m_hands;
    Label* m_playerPick;
    Label* m_computerPick;
    Label* m_insight;
    Label* m_tallyLabel;
    Chart* m_score;
    RecentRounds* m_strip;
    TextView* m_recent;
    QLineEdit* m_field;
    Rival m_rival;
    learner::PerThrow m_chancesGiven{}; // by the Learner, for the round on the table
    PlayerTotals m_tally;
    Job m_counting;
};

/// The game's entry in the window's list of games.
GameUi rockPaperScissorsUi();

} // namespace parlour
